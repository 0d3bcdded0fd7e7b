import type { Message, ToolCall, ToolMessage } from "@ag-ui/core";
import { digest } from "../digest.ts";
import { callsOf } from "../messages.ts";
import { turnsOf } from "./turns.ts";

/**
 * A receipt is the digest of a call and its result, as a client was shown them. When the tool is
 * hidden later, it tells that client's honest copy from a forged one. A call without a result gets
 * none, since some agents would run it again.
 */
export function* receiptsIn(
  messages: readonly Message[],
  wants: (call: ToolCall, result: ToolMessage) => boolean,
): Generator<{ receipt: string; call: ToolCall; result: ToolMessage }> {
  for (const { message, results } of turnsOf(messages)) {
    if (results.length === 0) continue;
    const calls = new Map(callsOf(message).map((call) => [call.id, call]));
    for (const result of results) {
      const call = calls.get(result.toolCallId);
      if (!call || !wants(call, result)) continue;
      const { name, arguments: args } = call.function;
      const parts = [message.id, call.id, name, args, result.content, result.error];
      yield { receipt: digest(JSON.stringify(parts), 12), call, result };
    }
  }
}
