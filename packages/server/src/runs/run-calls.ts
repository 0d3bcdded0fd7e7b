import type { Tool, ToolMessage } from "@ag-ui/core";
import type { CallErrorCode, Json, ResultExtension, SurfaceError } from "@surfacekit/core";
import type { Approval, Gate } from "../approval/gate.ts";
import type { Dispatcher } from "../calls/dispatcher.ts";
import { encodeWithin } from "../calls/encode.ts";
import { whetherItRan } from "../calls/failures.ts";
import type { Identity } from "../identity.ts";
import { randomId } from "../random-id.ts";
import type { Limits } from "../settings.ts";
import type { OwnCall } from "./agent.ts";
import type { Offered } from "./offer.ts";

/** A call that a run made to a registered tool. */
export interface RunCall {
  /** The model's id for it. A surface gets one that the server made. */
  toolCallId: string;
  /** The tool's original name. */
  name: string;
  /** As they were sent, and so after any edit by an approver. Text, if they were not JSON. */
  args: Json;
  edited: boolean;
  /** What the model was given, for a failure too. */
  result: ToolMessage;
  error: SurfaceError | undefined;
}

/** On whose behalf calls are made. */
export interface CallOrigin {
  readonly identity: Identity;
  readonly caller: Json | undefined;
  readonly threadId: string | undefined;
  readonly signal: AbortSignal | undefined;
}

export interface CallServices {
  readonly dispatcher: Dispatcher;
  readonly gate: Gate;
  readonly limits: Limits;
}

type Made = Pick<RunCall, "toolCallId" | "name" | "args">;

/** Makes one run's calls, and remembers them. */
export class RunCalls {
  readonly #services: CallServices;
  readonly #origin: CallOrigin;
  readonly #made: Promise<RunCall>[];

  constructor(services: CallServices, origin: CallOrigin, made: Promise<RunCall>[] = []) {
    this.#made = made;
    this.#services = services;
    this.#origin = origin;
  }

  /** The same run's calls, for another caller or with a further signal. */
  with({ caller, signal }: Partial<Pick<CallOrigin, "caller" | "signal">>): RunCalls {
    const own = this.#origin;
    const signals = [...new Set([own.signal ?? [], signal ?? []].flat())];
    const either = signals.length > 1 ? AbortSignal.any(signals) : signals[0];
    const origin = { ...own, caller: caller === undefined ? own.caller : caller, signal: either };
    return new RunCalls(this.#services, origin, this.#made);
  }

  mayHold(tool: Tool): boolean {
    return this.#services.gate.mayHold(tool);
  }

  /** In the order in which they were made. */
  all(): Promise<RunCall[]> {
    return Promise.all(this.#made);
  }

  /** Pushes a call through the gate to its surface. A failure is a result too. */
  push(
    { tool: { name }, owner, surfaceId }: Offered,
    { toolCallId, args }: Pick<Made, "toolCallId" | "args">,
    onCleared?: (editedArgs: Json | undefined) => void,
  ): Promise<RunCall> {
    const call = { toolCallId, name, args, edited: false };
    const cleared = (approval: Approval | undefined): void => {
      if (approval?.edited) Object.assign(call, { args: approval.args, edited: true });
      onCleared?.(call.edited ? call.args : undefined);
    };
    const settled = this.#services.dispatcher
      .call({ ...this.#about(), owner, surfaceId, name, args, onCleared: cleared })
      .then(
        ({ content }): RunCall => {
          const result = { id: randomId(), role: "tool", toolCallId, content } as const;
          return { ...call, result, error: undefined };
        },
        (error: SurfaceError) => ({ ...call, result: failedResult(toolCallId, error), error }),
      );
    this.#made.push(settled);
    return settled;
  }

  /** Notes a call that fails without being pushed. */
  refuse(call: Made, error: SurfaceError): ToolMessage {
    const result = failedResult(call.toolCallId, error);
    this.#made.push(Promise.resolve({ ...call, edited: false, result, error }));
    return result;
  }

  /** Passes the gate with a call that someone else executes: the requester, or the agent. */
  async approve(call: OwnCall, declared?: Tool): Promise<Approval | undefined> {
    const { gate, limits } = this.#services;
    const { name, toolCallId, needsApproval } = call;
    const tool = declared ?? { name, description: "", metadata: { surfacekit: { needsApproval } } };
    if (!this.mayHold(tool)) return undefined;
    // The gate gets a copy, so that only `editedArgs` can change what runs.
    const args: Json = JSON.parse(encodeWithin(limits, "The arguments", call.args ?? {}));
    const approval = await gate.pass({ ...this.#about(), name, args, toolCallId }, tool);
    if (approval?.edited) encodeWithin(limits, "The approved arguments", approval.args);
    return approval;
  }

  #about(): Omit<CallOrigin, "identity"> & { principal: string; data: unknown } {
    const { identity, caller, threadId, signal } = this.#origin;
    return { principal: identity.principal, data: identity.data, caller, threadId, signal };
  }
}

/** The result of a call that failed. It tells the model whether calling again is safe. */
export function failedResult(toolCallId: string, error: SurfaceError): ToolMessage {
  const { message, mayHaveRun } = error;
  const ran = whetherItRan(mayHaveRun);
  const content = message.endsWith(ran) ? message : `${message}\n${ran}`;
  const surfacekit: ResultExtension = { code: error.code as CallErrorCode, mayHaveRun };
  const metadata = { surfacekit };
  return { id: randomId(), role: "tool", toolCallId, content, error: message, metadata };
}
