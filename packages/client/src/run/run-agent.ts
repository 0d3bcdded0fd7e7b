import type { Message, RunAgentInput, RunFinishedEvent, ToolCall, ToolMessage } from "@ag-ui/core";
import { type Json, nextState, SurfaceError, toInputMessages, Transcript } from "@surfacekit/core";
import { failure } from "../calls/result.ts";
import { INTERNALS, type Internals } from "../internals.ts";
import type { Surface } from "../surface-types.ts";
import { randomId } from "../text.ts";
import type { SurfaceTool } from "../tools/define-tool.ts";
import { createCancellation } from "./cancellation.ts";
import { executeInline } from "./inline-calls.ts";
import type { RunOptions, RunResult } from "./run-types.ts";
import { runStep } from "./step.ts";

const DEFAULT_MAX_STEPS = 25;

/**
 * Runs the agent with the surface's tools inline, executes the calls that it hands back, and
 * continues until it has no more. It needs no `connect`.
 *
 * @throws A `SurfaceError` whose `messages` are the conversation so far.
 */
export async function runAgent(surface: Surface, options: RunOptions): Promise<RunResult> {
  const internals = (surface as { [INTERNALS]?: Internals } | undefined)?.[INTERNALS];
  if (!internals || !Array.isArray(options?.messages)) {
    throw new SurfaceError("invalid_options", "Call runAgent(surface, { messages: [...] }).");
  }
  const { send, manifest } = internals;
  const { maxSteps = DEFAULT_MAX_STEPS } = options;
  const caller = options.caller as Json | undefined;
  const threadId = options.threadId ?? randomId();
  const { signal, notify, release } = createCancellation(internals.signal, options.signal);
  let messages: Message[] = [...options.messages];
  let state: unknown = options.state ?? {};

  function findTool(name: string): SurfaceTool | undefined {
    const tool = manifest().byName.get(name);
    return tool?.approver ? undefined : tool;
  }

  try {
    for (let step = 1; ; step++) {
      const tools = manifest().tools.filter(({ name }) => findTool(name));
      const isOurs = (call: ToolCall): boolean =>
        tools.some(({ name }) => name === call.function.name);
      const history = toInputMessages(messages);
      const input = { ...settings(options, step), threadId, state, tools, messages: history };
      const transcript = new Transcript(messages, { keepsAnsweredCalls: true });

      let finished: RunFinishedEvent;
      try {
        finished = await runStep(send, input, signal, (event) => {
          transcript.apply(event);
          state = nextState(state, event);
          notify(options.onEvent, event);
        });
        signal.throwIfAborted();
        if (finished.outcome?.type === "cancelled") {
          throw new SurfaceError("cancelled", "The server cancelled the run.");
        }
      } catch (error) {
        const calls = transcript.unansweredCalls().filter(isOurs);
        messages = [...transcript.messages, ...notRun(calls, "cancelled", "The run failed.")];
        throw error;
      }
      messages = transcript.messages;

      const { outcome, result } = finished;
      const interrupts = outcome?.type === "interrupt" ? outcome.interrupts : [];
      const calls = handedBack(finished, transcript.unansweredCalls(), isOurs);
      if (!calls.some(isOurs)) return { threadId, messages, state, interrupts, result };
      if (step >= maxSteps) {
        const message = `The run is over the limit of ${maxSteps} steps (maxSteps).`;
        messages = [...messages, ...notRun(calls, "limit_exceeded", message)];
        throw new SurfaceError("limit_exceeded", message);
      }

      const results = calls.map(async (call) => {
        const tool = isOurs(call) ? findTool(call.function.name) : undefined;
        const answer = withOwnId(await executeInline(tool, call, { threadId, caller }, signal));
        notify(options.onResult, answer);
        return answer;
      });
      messages = [...messages, ...(await Promise.all(results))];
    }
  } catch (error) {
    const { code, message, status, cause } = error as SurfaceError;
    throw new SurfaceError(code, message, { cause, status, messages });
  } finally {
    release();
  }
}

/** The part of a step's input that comes from the options. */
function settings(
  { runId, parentRunId, resume, caller, requireTools, ...rest }: RunOptions,
  step: number,
): Omit<RunAgentInput, "threadId" | "messages" | "tools"> {
  let forwardedProps: unknown = rest.forwardedProps ?? {};
  if (caller !== undefined || requireTools) {
    if (typeof forwardedProps !== "object" || Array.isArray(forwardedProps)) {
      const message = "forwardedProps must be an object, to carry caller and requireTools.";
      throw new SurfaceError("invalid_options", message);
    }
    forwardedProps = { ...forwardedProps, surfacekit: { caller, requireTools } };
  }
  return {
    ...(step === 1 && { parentRunId, resume }),
    runId: (step === 1 && runId) || randomId(),
    protocolVersion: rest.protocolVersion,
    context: rest.context ?? [],
    forwardedProps,
  };
}

/** The calls that a finished run leaves to its client. An interrupted run leaves none. */
function handedBack(
  { outcome }: RunFinishedEvent,
  unanswered: ToolCall[],
  isOurs: (call: ToolCall) => boolean,
): ToolCall[] {
  if (outcome && outcome.type !== "success") return [];
  if (!outcome?.pendingToolCallIds) return unanswered.filter(isOurs);
  const pending = new Set(outcome.pendingToolCallIds);
  return unanswered.filter(({ id }) => pending.has(id));
}

/** Providers refuse a history in which a call has no result. */
function notRun(calls: ToolCall[], code: "cancelled" | "limit_exceeded", why: string): Message[] {
  return calls.map(({ id }) => withOwnId(failure(id, code, `The call did not run. ${why}`)));
}

/** Models repeat call ids, so those cannot make a message's id. */
function withOwnId(result: ToolMessage): ToolMessage {
  return { ...result, id: randomId() };
}
