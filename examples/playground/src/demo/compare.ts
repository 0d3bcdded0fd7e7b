import { type AGUIEvent, contentToText, EventType } from "@ag-ui/core";

export interface EventLine {
  readonly type: string;
  readonly detail: string;
}

/** One row of the comparison. `same` says that the event crossed as it was emitted. */
export interface Pair {
  emitted?: EventLine;
  wire?: EventLine;
  same?: boolean;
}

/** Sets what an agent emitted beside what a client received, in the order of both. */
export function sideBySide(emitted: readonly AGUIEvent[], wire: readonly AGUIEvent[]): Pair[] {
  const pairs: Pair[] = [];
  let unpaired: EventLine[] = [];
  let read = 0;

  function flush(upTo: number): void {
    const added = wire.slice(read, upTo).map(lineOf);
    // A projection's events stand beside the end of the private call that they replace.
    const rows = Math.max(unpaired.length, added.length);
    for (let back = rows; back > 0; back--) {
      pairs.push({ emitted: unpaired.at(-back), wire: added.at(-back) });
    }
    unpaired = [];
    read = upTo;
  }

  const keys = wire.map(keyOf);
  for (const event of emitted) {
    const match = keys.indexOf(keyOf(event), read);
    const crossed = wire[match];
    if (crossed) {
      flush(match);
      pairs.push({ emitted: lineOf(event), wire: lineOf(crossed), same: true });
      read++;
    } else unpaired.push(lineOf(event));
  }
  flush(wire.length);
  return pairs;
}

function keyOf(event: AGUIEvent): string {
  const id = "toolCallId" in event ? event.toolCallId : "";
  return JSON.stringify([id, lineOf(event)]);
}

function lineOf(event: AGUIEvent): EventLine {
  return { type: event.type, detail: detailOf(event) };
}

function detailOf(event: AGUIEvent): string {
  switch (event.type) {
    case EventType.TOOL_CALL_START:
      return event.toolCallName;
    case EventType.TOOL_CALL_ARGS:
    case EventType.TEXT_MESSAGE_CONTENT:
      return event.delta;
    case EventType.TOOL_CALL_RESULT:
      return contentToText(event.content);
    case EventType.ACTIVITY_SNAPSHOT:
      return JSON.stringify(event.content);
    default:
      return "";
  }
}
