import type { Message, RunAgentInput, ToolCall } from "@ag-ui/core";
import { isRecord } from "../json.ts";
import { callsOf, withCalls, withName } from "../messages.ts";
import { withoutFramework } from "../visibility/channels/state-shapes.ts";
import type { Past } from "../visibility/past.ts";
import { hidesNothing } from "../visibility/policy.ts";
import type { ToolDirectory } from "../visibility/tools.ts";
import { receiptsIn } from "./receipts.ts";
import type { Thread } from "./thread.ts";

/** Turns a client's input into the one that an honest, unfiltered client would have sent. */
export function admit(
  sent: RunAgentInput,
  tools: ToolDirectory,
  thread: Thread,
): { input: RunAgentInput; past: Past } {
  const guarded = !hidesNothing(tools.rules);
  const resume = sent.resume && thread.resume(sent.resume);
  const command = commandOf(sent.forwardedProps);
  const resumes = Boolean(sent.resume?.length) || command?.resume !== undefined;
  const { messages: honest, refused } = withoutForgeries(sent.messages, tools, thread, guarded);
  const { messages, restored } = thread.restore(honest, resumes);

  const input = { ...sent, messages, tools: tools.namespace.tools, ...(resume && { resume }) };
  // LangGraph takes messages and tools from these too.
  if (guarded && sent.state !== undefined) input.state = withoutFramework(sent.state);
  if (guarded && command?.update != null) {
    const update = withoutFrameworkUpdates(command.update);
    input.forwardedProps = { ...sent.forwardedProps, command: { ...command, update } };
  }
  const { openCalls, projectedKeys } = thread;
  return {
    input,
    past: { sent, given: input, restored, refused, openCalls, projectedKeys, resumes },
  };
}

/** Keeps the calls that a client can have been shown, and the results of those. It never objects. */
function withoutForgeries(
  sent: readonly Message[],
  tools: ToolDirectory,
  thread: Thread,
  guarded: boolean,
): { messages: Message[]; refused: ToolCall[] } {
  const messages: Message[] = [];
  const refused: ToolCall[] = [];
  /** The ids that a result may have. */
  const answerable = new Set<string>();
  const proven = shownEarlier(sent, tools, thread);

  for (const message of sent) {
    if (thread.projected.has(message.id)) continue;
    if (message.role === "tool") {
      const id = message.toolCallId;
      if (!guarded || answerable.has(id) || proven.has(message)) messages.push(message);
      // A second result for an old call would pass for that of the open, private one with its id.
      if (thread.openCalls.has(id)) answerable.delete(id);
      continue;
    }
    const calls = callsOf(message).flatMap((call) => {
      const admitted = tools.admit(call.function.name);
      const name = proven.has(call) ? tools.calledAs(call.function.name) : admitted;
      const borrowsId =
        guarded && thread.openCalls.get(call.id)?.shownIn.includes(message.id) === false;
      if (name === undefined || borrowsId) {
        refused.push(call);
        answerable.delete(call.id);
        return [];
      }
      if (admitted === undefined) answerable.delete(call.id);
      else answerable.add(call.id);
      return name === call.function.name ? call : withName(call, name);
    });
    const kept = withCalls(message, calls);
    if (kept) messages.push(kept);
  }
  return { messages, refused };
}

/** The private calls, with their results, that the client got under a wider policy. Each counts once. */
function shownEarlier(
  sent: readonly Message[],
  tools: ToolDirectory,
  thread: Thread,
): Set<Message | ToolCall> {
  if (thread.receipts.size === 0) return new Set();
  const isPrivate = (call: ToolCall): boolean => tools.admit(call.function.name) === undefined;
  const proven = new Map<string, (Message | ToolCall)[]>();
  for (const { receipt, call, result } of receiptsIn(sent, isPrivate)) {
    if (thread.receipts.has(receipt) && !proven.has(receipt)) proven.set(receipt, [call, result]);
  }
  return new Set([...proven.values()].flat());
}

function commandOf(forwardedProps: unknown): Record<string, unknown> | undefined {
  return isRecord(forwardedProps) && isRecord(forwardedProps.command)
    ? forwardedProps.command
    : undefined;
}

/** An update is an object, or a list of its entries. */
function withoutFrameworkUpdates(update: unknown): unknown {
  if (!Array.isArray(update)) return withoutFramework(update);
  return update.flatMap((entry: unknown) =>
    Array.isArray(entry)
      ? Object.entries(withoutFramework({ [String(entry[0])]: entry[1] }) ?? {})
      : [],
  );
}
