import { isRecord } from "../../json.ts";
import type { Call } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import type { Calls } from "./calls.ts";
import type { MixedArguments } from "./mixed-arguments.ts";

/**
 * Reads the end of the transcript that LangGraph keeps in its state. It has a call's true
 * arguments, and calls and results that were never streamed, long before a snapshot of messages.
 */
export function readGraphState(
  state: unknown,
  scene: Scene,
  channels: { calls: Calls; mixed: MixedArguments },
): void {
  if (!isRecord(state) || !Array.isArray(state.messages)) return;
  const messages: unknown[] = state.messages;
  const last = messages.findLastIndex((message) => !isRecord(message) || !message.tool_call_id);
  const holder = messages[last];
  const listed: unknown[] =
    isRecord(holder) && Array.isArray(holder.tool_calls) ? holder.tool_calls : [];

  const recorded: [Call, string][] = [];
  for (const entry of listed) {
    if (!isRecord(entry) || typeof entry.id !== "string" || typeof entry.name !== "string")
      continue;
    const call = scene.calls.latest(entry.id);
    if (call?.called !== entry.name) scene.calls.expect({ id: entry.id, called: entry.name });
    else if (isRecord(holder) && call.holderId === holder.id) {
      const needed = call.queue !== undefined || call.verdict === "private";
      recorded.push([call, needed ? JSON.stringify(entry.args ?? {}) : ""]);
    }
  }
  channels.mixed.witness(recorded);

  for (const result of messages.slice(last + 1)) {
    const id = isRecord(result) ? result.tool_call_id : undefined;
    const call = typeof id === "string" ? scene.calls.latest(id) : undefined;
    // States lag, and ids repeat, so a result counts only beside the message that made its call.
    const made = isRecord(holder) && (call?.holderId ?? holder.id) === holder.id;
    if (call && !call.answered && made) channels.calls.settle(call);
  }
}
