import type {
  AGUIEvent,
  Interrupt,
  Message,
  RunAgentInput,
  TokenUsage,
  ToolCall,
} from "@ag-ui/core";
import { type Json, type JsonInput, SurfaceError, toInputMessages } from "@surfacekit/core";
import { mapCalls, withName } from "../messages.ts";
import { agentToolName, createNamespace, type NamingOptions } from "../visibility/names.ts";
import { toolsOf } from "./offer.ts";
import { failedResult, type RunCall } from "./run-calls.ts";
import { RunTools } from "./run-tools.ts";
import { type Admission, type Ending, Run } from "./run.ts";

type WithOptionalId<Each> = Each extends Message ? Omit<Each, "id"> & { id?: string } : never;
type Passed = "threadId" | "runId" | "parentRunId" | "state" | "context" | "forwardedProps";

export interface RunOptions extends Partial<Pick<RunAgentInput, Passed | "resume">> {
  /** The conversation so far. A message without an `id` gets one. */
  messages: readonly WithOptionalId<Message>[];
  /** Whom and where the run is for. It reaches the agent, the approval gate and `execute`. */
  caller?: JsonInput | undefined;
  /** The surface to execute the tools that it has. */
  surfaceId?: string;
  /** Registered tools without which the run must not start. It waits `timing.graceMs` for them. */
  requireTools?: readonly string[];
  /** Cancels the run and its calls. */
  signal?: AbortSignal;
  /** Gets the agent's events as it sent them, unfiltered, apart from those that end a step. */
  onEvent?: (event: AGUIEvent) => void;
}

export interface RunResult {
  threadId: string;
  /** The whole conversation, unfiltered, with tools under their original names. */
  messages: Message[];
  /** The calls to registered tools, in the order in which they were made. */
  calls: RunCall[];
  state: unknown;
  /** What the agent waits for. Answer them with `resume` in the next run. */
  interrupts: Interrupt[];
  /** The agent's own `RUN_FINISHED.result`. */
  result: unknown;
  usage: TokenUsage[];
}

/** A name in the history that can stay as it is, such as that of one of the agent's own tools. */
const PROVIDER_SAFE = /^[\w-]{1,64}$/;

export function messagesOf(options: RunOptions): Message[] {
  const messages: unknown = options?.messages;
  if (!Array.isArray(messages) || !messages.every((message) => typeof message?.role === "string")) {
    throw new SurfaceError("invalid_options", "run needs messages: an array of AG-UI messages.");
  }
  return messages.map((message) =>
    message.id ? message : { ...message, id: crypto.randomUUID() },
  );
}

/** Runs the agent for the application itself, which is trusted with all of it. */
export async function initiateRun(
  naming: NamingOptions,
  admission: Admission,
  history: Message[],
  options: RunOptions,
): Promise<RunResult> {
  const { offer, gate } = admission;
  const { threadId = crypto.randomUUID(), runId = crypto.randomUUID() } = options;
  const caller = options.caller as Json | undefined;
  const { state = {}, context = [], forwardedProps = {}, parentRunId, resume } = options;
  const registered = toolsOf(offer);
  const namespace = createNamespace({ registered }, (name) => agentToolName(name, naming));
  const { byAgentName } = namespace;

  const originals = new Map(Array.from(byAgentName, ([name, { tool }]) => [name, tool.name]));
  const toAgent = renaming((name) => {
    if (!offer.has(name) && PROVIDER_SAFE.test(name)) return name;
    const given = agentToolName(name, naming);
    originals.set(given, name);
    return given;
  });
  const input: RunAgentInput = {
    threadId,
    runId,
    state,
    context,
    forwardedProps,
    ...(parentRunId && { parentRunId }),
    ...(resume && { resume }),
    tools: namespace.tools,
    messages: toInputMessages(mapCalls(history, toAgent)),
  };
  const tools = new RunTools({
    byAgentName,
    prefix: naming.clientToolPrefix,
    gate,
    hasRequester: false,
    isReserved: () => false,
  });
  const audience = { push: options.onEvent ?? ignore, hide: ignore, wait: ignore };
  const run = new Run(admission, { input, caller, request: undefined, tools, audience });

  const ending = await run.complete();
  const { conversation } = run;
  for (const id of conversation.openCalls) {
    conversation.record(failedResult(id, new SurfaceError("cancelled", "The call was cut short.")));
  }
  const toApplication = renaming((name) => originals.get(name) ?? name);
  const messages = mapCalls(conversation.messages, toApplication);
  if (ending.type !== "finished" || ending.event.outcome?.type === "cancelled") {
    throw errorOf(ending, messages);
  }
  const { outcome, result, usage = [] } = ending.event;
  const interrupts = (outcome?.type === "interrupt" ? outcome.interrupts : []).map((each) =>
    each.toolCallId ? { ...each, toolCallId: conversation.ids.originalOf(each.toolCallId) } : each,
  );
  const calls = (await run.calls.all()).map((call) => {
    const toolCallId = conversation.ids.originalOf(call.toolCallId);
    return { ...call, toolCallId, result: { ...call.result, toolCallId } };
  });
  return { threadId, messages, calls, state: conversation.state, interrupts, result, usage };
}

function errorOf(ending: Ending, messages: Message[]): SurfaceError {
  switch (ending.type) {
    case "finished":
      return new SurfaceError("cancelled", "The agent cancelled the run.", { messages });
    case "stopped": {
      const { code, message, cause } = ending.error;
      return new SurfaceError(code, message, { cause, messages });
    }
    default: {
      const cause = ending.type === "threw" ? ending.cause : ending.event;
      const reason = cause instanceof Object && "message" in cause ? cause.message : cause;
      const message = `The agent failed: ${String(reason)}`;
      return new SurfaceError("agent_failed", message, { cause, messages });
    }
  }
}

function renaming(rename: (name: string) => string): (call: ToolCall) => ToolCall {
  return (call) => withName(call, rename(call.function.name));
}

function ignore(): undefined {}
