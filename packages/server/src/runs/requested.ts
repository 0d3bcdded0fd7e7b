import { type AGUIEvent, EventType, type RunAgentInput, type RunErrorEvent } from "@ag-ui/core";
import { type RunErrorExtension, type RunExtension, SurfaceError } from "@surfacekit/core";
import { openBoundary } from "../boundary/boundary.ts";
import type { Environment } from "../environment.ts";
import type { Identity } from "../identity.ts";
import { Outbound } from "../streams/outbound.ts";
import type { OpenPipe } from "../streams/pipe.ts";
import type { VisibilityOptions } from "../visibility/options.ts";
import { toolsOf } from "./offer.ts";
import { RunTools } from "./run-tools.ts";
import { type Admission, Run } from "./run.ts";
import { Shortcut } from "./shortcut.ts";

/** A validated `POST /ag-ui`. */
export interface RunRequest {
  readonly input: RunAgentInput;
  readonly extension: RunExtension;
  readonly identity: Identity;
  readonly request: Request;
  readonly surfaceId: string | undefined;
  readonly open: OpenPipe;
}

/**
 * Streams a run to the client that asked for it, through the visibility boundary. It rejects only
 * before the response has begun; after that, a terminal event says what happened.
 */
export async function serveRun(
  env: Environment,
  options: VisibilityOptions,
  admission: Admission,
  { input, extension: { caller }, identity, request, open }: RunRequest,
): Promise<void> {
  const { limits, observer } = env;
  const { offer, gate, control } = admission;
  const { principal, data } = identity;
  const shortcut: Shortcut = new Shortcut(
    (event) => run.conversation.take(event),
    (frames) => outbound.write(frames),
  );
  const emit = (event: AGUIEvent): void => shortcut.emit(event);
  const boundary = await openBoundary({
    input,
    context: { principal, data, caller, request },
    options,
    registeredTools: toolsOf(offer),
    history: env.store.history,
    limits,
    observer,
    emit,
  });
  const tools = new RunTools({
    byAgentName: boundary.tools,
    prefix: options.clientToolPrefix,
    gate,
    hasRequester: true,
    isReserved: (name) => boundary.reserves(name),
  });
  const audience = {
    push: (event: AGUIEvent) => boundary.push(event),
    hide: (toolCallId: string) => boundary.hide(toolCallId),
    wait: () => (outbound.room > 0 ? undefined : outbound.writable()),
  };
  const plan = { input: boundary.input, caller, request, tools, audience, shortcut };
  const run = new Run(admission, plan);

  /** The error itself stays on the server. */
  function reported(error: unknown, code: "agent_failed" | "internal_error"): RunErrorEvent {
    const { threadId, runId } = input;
    const reference = observer.report(error, { source: "agent", principal, threadId, runId });
    const message = `The run failed. The server's onError hook has the cause, as ${reference}.`;
    const surfacekit: RunErrorExtension = { reference };
    return { type: EventType.RUN_ERROR, code, message, metadata: { surfacekit }, ...run.usage };
  }

  let over = false;
  const outbound: Outbound = new Outbound(env, open, {
    closed() {
      if (!over) control.abort(new SurfaceError("cancelled", "The requester disconnected."));
    },
  });
  try {
    // A pipe whose client has already left says so in a microtask, and then no agent starts.
    await Promise.resolve();
    const ending = await run.complete();
    if (ending.type === "threw") {
      await boundary.finish(reported(ending.cause, "agent_failed"), "server");
    } else if (ending.type === "stopped") {
      const { code, message } = ending.error;
      await boundary.finish({ type: EventType.RUN_ERROR, code, message, ...run.usage }, "server");
    } else await boundary.finish(ending.event, "agent");
  } catch (error) {
    emit(reported(error, "internal_error"));
  } finally {
    over = true;
    outbound.end();
  }
}
