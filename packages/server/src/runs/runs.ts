import type { Message, RunAgentInput } from "@ag-ui/core";
import { type Json, type RunExtension, SurfaceError } from "@surfacekit/core";
import type { Gate } from "../approval/gate.ts";
import type { Dispatcher } from "../calls/dispatcher.ts";
import type { Environment } from "../environment.ts";
import type { Identity } from "../http/identity.ts";
import type { SurfaceServerOptions } from "../options.ts";
import type { Registry } from "../registry/registry.ts";
import type { OpenPipe } from "../streams/pipe.ts";

export interface RunServices {
  readonly options: SurfaceServerOptions;
  readonly registry: Registry;
  readonly dispatcher: Dispatcher;
  readonly gate: Gate;
}

/** A validated `POST /ag-ui`. */
export interface RunRequest {
  readonly input: RunAgentInput;
  readonly extension: RunExtension;
  readonly identity: Identity;
  readonly request: Request;
  readonly surfaceId: string | undefined;
  readonly open: OpenPipe;
}

export interface RunOptions {
  messages: Message[];
  threadId?: string;
  caller?: Json;
  requireTools?: string[];
  signal?: AbortSignal;
}

export interface RunResult {
  messages: Message[];
}

export class Runs {
  constructor(_env: Environment, _services: RunServices) {}

  /** Resolves once the response has begun. What it throws before that becomes a problem document. */
  async serve(_request: RunRequest): Promise<void> {
    throw new SurfaceError("no_agent", "This server has no agent.");
  }

  async start(_identity: Identity, _options: RunOptions): Promise<RunResult> {
    throw new SurfaceError("no_agent", "This server has no agent.");
  }

  /** Resolves when no run is under way. */
  async idle(): Promise<void> {}

  /** Refuses new runs, and ends the others with a terminal event. Resolves promptly. */
  async close(): Promise<void> {}
}
