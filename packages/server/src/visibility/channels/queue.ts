import { type AGUIEvent, EventType } from "@ag-ui/core";
import type { Call } from "../ledger.ts";
import type { Scene } from "../scene.ts";

/** Sends the events that a call has been keeping back. */
export function release(call: Call, scene: Scene): void {
  const queue = call.queue ?? [];
  call.queue = undefined;
  for (const event of queue) scene.send(event);
}

/** Gives a waiting call the arguments that the agent's own record has for it. */
export function rewrite(call: Call, args: string): void {
  const queue = call.queue ?? [];
  const { id: toolCallId, name: toolCallName, holderId, owner } = call;
  const about = { toolCallId, ...(owner !== undefined && { subagentRunId: owner }) };
  const start: AGUIEvent = {
    type: EventType.TOOL_CALL_START,
    ...about,
    toolCallName,
    ...(holderId !== undefined && { parentMessageId: holderId }),
  };
  // A call that only a snapshot made has no events yet.
  if (queue.length === 0) queue.push(start, { type: EventType.TOOL_CALL_END, ...about });
  else if (args === call.args) return;

  let unsent = 0;
  for (const event of queue)
    if (event.type === EventType.TOOL_CALL_ARGS) unsent += event.delta.length;
  const starts = queue[0]?.type === EventType.TOOL_CALL_START;
  const sent = starts ? "" : call.args.slice(0, call.args.length - unsent);
  const delta = args.startsWith(sent) ? args.slice(sent.length) : "";
  call.args = args;
  call.queue = queue.filter(({ type }) => type !== EventType.TOOL_CALL_ARGS);
  if (delta)
    call.queue.splice(starts ? 1 : 0, 0, { type: EventType.TOOL_CALL_ARGS, ...about, delta });
}
