import { type Json, SurfaceError, type Transcript } from "@surfacekit/core";
import { type Command, PREFIX } from "./commands.ts";

/** What the hook uses of `server.for(principal)`. */
export interface HookScope {
  callTool(
    name: string,
    args: unknown,
    options: { surfaceId?: string; caller?: Json; timeoutMs?: number; signal: AbortSignal },
  ): Promise<{ content: unknown }>;
  disconnect(surfaceId: string): Promise<void>;
  forgetThread(threadId: string): Promise<void>;
}

/** What the hook reads of a `RunAgentInput`. */
export interface HookInput {
  threadId: string;
  runId: string;
  messages: readonly { role: string }[];
  tools?: readonly unknown[];
  forwardedProps?: { conformance?: unknown };
}

/** An AG-UI event. */
export interface HookEvent {
  type: `${Parameters<Transcript["apply"]>[0]["type"]}`;
  [field: string]: unknown;
}

export type HookAgent = (
  input: HookInput,
  context: { principal: string; signal: AbortSignal },
) => AsyncIterable<HookEvent>;

/**
 * The specification's test agent, for a Surfacekit server. It emits whatever its requester tells it
 * to, so it belongs in tests only.
 *
 * @example
 * const server: SurfaceServer = createSurfaceServer({
 *   authenticate,
 *   agent: conformanceAgent((principal) => server.for(principal)),
 *   visibility: visibility().exposeTool(PUBLIC_TOOL),
 * });
 */
export function conformanceAgent(scopeOf: (principal: string) => HookScope): HookAgent {
  return async function* (input, { principal, signal }) {
    const { threadId, runId, messages, forwardedProps } = input;
    const command = (forwardedProps?.conformance ?? { do: "echo" }) as Command;
    yield { type: "RUN_STARTED", threadId, runId };

    if (command.do === "emit" && messages.at(-1)?.role !== "tool") {
      const events = command.events as HookEvent[];
      yield* events;
      if (events.some(({ type }) => type === "RUN_FINISHED" || type === "RUN_ERROR")) return;
    } else {
      const report = await obey(command, input, scopeOf(principal), signal);
      const messageId = crypto.randomUUID();
      yield { type: "TEXT_MESSAGE_START", messageId, role: "assistant" };
      yield { type: "TEXT_MESSAGE_CONTENT", messageId, delta: JSON.stringify(report) };
      yield { type: "TEXT_MESSAGE_END", messageId };
    }
    yield { type: "RUN_FINISHED", threadId, runId };
  };
}

async function obey(
  command: Command,
  { tools, messages }: HookInput,
  scope: HookScope,
  signal: AbortSignal,
): Promise<object> {
  switch (command.do) {
    case "call": {
      const { name, args, surfaceId, caller, timeoutMs } = command;
      const call = scope.callTool(ours(name), args, { surfaceId, caller, timeoutMs, signal });
      return await call.then(({ content }) => ({ content }), failureOf);
    }
    case "disconnect":
      await scope.disconnect(ours(command.surfaceId));
      return {};
    case "forget":
      for (const threadId of command.threadIds) await scope.forgetThread(ours(threadId));
      return {};
    default:
      return { tools, messages };
  }
}

function failureOf(error: unknown): object {
  if (error instanceof SurfaceError) return { code: error.code, mayHaveRun: error.mayHaveRun };
  throw error;
}

function ours(name: string): string {
  if (name.startsWith(PREFIX)) return name;
  throw new SurfaceError("invalid_request", `The hook only acts on names that begin "${PREFIX}".`);
}
