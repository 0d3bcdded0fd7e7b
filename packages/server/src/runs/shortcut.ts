import { type AGUIEvent, EventType } from "@ag-ui/core";
import { frame } from "@surfacekit/core";

type Delta = Extract<
  AGUIEvent,
  { type: EventType.TEXT_MESSAGE_CONTENT | EventType.REASONING_MESSAGE_CONTENT }
>;

const FIELDS = ["type", "messageId", "delta"];
/** What follows the text in a delta's frame. */
const TAIL = '"}\n\n';
/** All that JSON may escape. */
const SPECIAL = /["\\\p{Cc}\p{Cs}]/u;
const MAX_UNTOLD = 1024;

/**
 * Most of a run is one message's deltas, one after another. The filter judges a message and never
 * its text, so once a delta has come through as it was, those that directly follow go straight to
 * the wire. The long way round is then told of them as one delta, which is not written again.
 */
export class Shortcut {
  readonly #longWay: (event: AGUIEvent) => void;
  readonly #write: (frames: string) => void;
  /** The event that is on the long way now. */
  #travelling: AGUIEvent | undefined;
  /** The delta that came through, and its frame up to the text. */
  #open: { type: Delta["type"]; messageId: string; head: string } | undefined;
  #untold: string[] = [];
  #summary: Delta | undefined;

  constructor(longWay: (event: AGUIEvent) => void, write: (frames: string) => void) {
    this.#longWay = longWay;
    this.#write = write;
  }

  /** Takes the agent's events. */
  take(event: AGUIEvent): void {
    const open = this.#open;
    if (event.type === open?.type && isPlainDelta(event) && event.messageId === open.messageId) {
      const { delta } = event;
      const text = SPECIAL.test(delta) ? JSON.stringify(delta).slice(1, -1) : delta;
      this.#write(open.head + text + TAIL);
      if (this.#untold.push(delta) === MAX_UNTOLD) this.close();
      return;
    }
    this.close();
    this.#longWay((this.#travelling = event));
    this.#travelling = undefined;
  }

  /** Takes what comes out at the end of the long way. */
  emit(event: AGUIEvent): void {
    if (event === this.#summary) return;
    this.#write(frame(event));
    if (event !== this.#travelling || !isPlainDelta(event)) return;
    const { type, messageId } = event;
    const head = frame({ type, messageId, delta: "" }).slice(0, -TAIL.length);
    this.#open = { type, messageId, head };
  }

  /** Brings the long way up to date. */
  close(): void {
    const open = this.#open;
    this.#open = undefined;
    if (!open || this.#untold.length === 0) return;
    const delta = this.#untold.join("");
    this.#untold = [];
    this.#longWay((this.#summary = { type: open.type, messageId: open.messageId, delta }));
  }
}

/** With no field that the filter would have to look at. */
function isPlainDelta(event: AGUIEvent): event is Delta {
  const { type } = event;
  if (type !== EventType.TEXT_MESSAGE_CONTENT && type !== EventType.REASONING_MESSAGE_CONTENT) {
    return false;
  }
  let count = 0;
  for (const key in event) if (key !== FIELDS[count++]) return false;
  return count === FIELDS.length && typeof event.delta === "string";
}
