import type { SurfaceError } from "@surfacekit/core";
import type { EndpointOptions } from "./http/endpoint.ts";
import type { SurfaceTool } from "./tools/define-tool.ts";

export interface SurfaceOptions extends EndpointOptions {
  /**
   * Names the surface within its principal, in 1 to 256 characters. Random by default. One running
   * process holds an id: a newer one takes it over.
   */
  id?: string | undefined;
  tools?: readonly SurfaceTool[] | undefined;
  /** Called on every change of state, and on every failed attempt to connect. */
  onStatus?: ((status: SurfaceStatus) => void) | undefined;
}

export interface SurfaceStatus {
  /** `connecting` lasts until the first acknowledgement; after that, it is `reconnecting`. */
  state: "idle" | "connecting" | "connected" | "reconnecting" | "closing" | "closed";
  /** Why the last attempt failed, or why the surface stops. A planned stream end has none. */
  error?: SurfaceError | undefined;
  /** The wait before the next attempt. */
  retryInMs?: number;
}

export interface ConnectOptions {
  /** Gives up. The surface is then idle again, and `connect` rejects with what was in the way. */
  signal?: AbortSignal | undefined;
}

export interface CloseOptions {
  /** How long running calls may take to finish before they are aborted. Default 0. */
  drainMs?: number | undefined;
}

/** A process or page that offers tools to an agent. */
export interface Surface {
  readonly id: string;
  readonly status: SurfaceStatus;
  /** Resolves with the reason once the surface has stopped for good. It never rejects. */
  readonly closed: Promise<SurfaceError>;
  /**
   * Registers the tools and opens the stream, retrying until the server acknowledges it or refuses
   * for good. From then on the surface reconnects by itself.
   */
  connect: (options?: ConnectOptions) => Promise<void>;
  /**
   * Replaces the tools while the stream stays open and running calls go on. It resolves when the
   * server has them, or at once before `connect`. If it rejects, the earlier tools stay in force.
   */
  setTools: (tools: readonly SurfaceTool[]) => Promise<void>;
  /** Leaves for good. It never rejects, and takes at most `drainMs` plus three seconds. */
  close: (options?: CloseOptions) => Promise<void>;
}
