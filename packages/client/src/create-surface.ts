import { SurfaceError } from "@surfacekit/core";
import { createPushedCalls } from "./calls/pushed-calls.ts";
import { stayConnected } from "./connection/connection.ts";
import { createRegistration } from "./connection/registration.ts";
import { createEndpoint, type Exchange } from "./http/endpoint.ts";
import { isFinal } from "./http/failure.ts";
import { INTERNALS, type Internals } from "./internals.ts";
import type { ConnectOptions, Surface, SurfaceOptions, SurfaceStatus } from "./surface-types.ts";
import { randomId } from "./text.ts";
import { after, sleep } from "./time.ts";
import { createManifest } from "./tools/manifest.ts";

/** While closing: how long to keep posting results, and then how long to wait for the leave. */
const FLUSH_MS = 2000;
const LEAVE_MS = 1000;
/** How long a replaced instance lets its calls run: the server's default call timeout. */
const HANDOVER_MS = 60_000;

/** Creates a surface. Nothing is sent until `connect` or `runAgent`. */
export function createSurface(options: SurfaceOptions): Surface {
  const id = options.id ?? randomId();
  if (typeof id !== "string" || !id || id.length > 256) {
    throw new SurfaceError("invalid_options", "id must be a string of 1 to 256 characters.");
  }
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let onClosed: (reason: SurfaceError) => void;
  const closed = new Promise<SurfaceError>((resolve) => (onClosed = resolve));
  /** The pending `connect` calls. */
  const waiters = new Set<(error?: SurfaceError) => void>();
  /** Aborted to end the wait for running calls. */
  const drain = new AbortController();
  let status: SurfaceStatus = { state: "idle" };
  let connection: AbortController | undefined;
  let obstacle: SurfaceError | undefined;
  let stopping: SurfaceError | undefined;
  let leaving = false;
  let onProgress: (() => void) | undefined;

  const endpoint = createEndpoint(options, id);
  const send = <Reply>(exchange: Exchange): Promise<Reply> =>
    endpoint.send<Reply>(exchange).catch((error: SurfaceError) => {
      if (isFinal(error)) stop(error);
      throw error;
    });
  const registration = createRegistration(createManifest(options.tools), {
    send,
    signal,
    isLive: () => !!connection,
  });
  const calls = createPushedCalls({
    send,
    signal,
    findTool: registration.findTool,
    onProgress: () => onProgress?.(),
  });

  function setStatus(next: SurfaceStatus): void {
    status = next;
    if (next.state === "connected" || stopping) for (const settle of waiters) settle(stopping);
    try {
      options.onStatus?.(next);
    } catch (error) {
      console.error(error);
    }
  }

  function open(): void {
    connection = new AbortController();
    stayConnected({
      ...endpoint,
      registration,
      calls,
      signal: connection.signal,
      isLeaving: () => leaving,
      onStatus: (next) => stopping ?? setStatus(next),
      onObstacle: (error) => (obstacle = error),
    }).catch(stop);
    setStatus({ state: "connecting" });
  }

  function connect({ signal }: ConnectOptions = {}): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (error?: SurfaceError): void => {
        waiters.delete(settle);
        signal?.removeEventListener("abort", giveUp);
        if (error) reject(error);
        else resolve();
      };
      const giveUp = (): void => {
        const { code = "connection_failed", message = "No answer came." } = obstacle ?? {};
        const error = new SurfaceError(code, `Gave up. ${message}`, { cause: signal?.reason });
        settle(error);
        if (waiters.size || status.state !== "connecting") return;
        connection?.abort();
        connection = undefined;
        setStatus({ state: "idle", error });
      };
      if (stopping || status.state === "connected") return settle(stopping);
      if (signal?.aborted) return giveUp();
      waiters.add(settle);
      signal?.addEventListener("abort", giveUp);
      if (!connection) open();
    });
  }

  /** Resolves when `left` is empty, after `ms`, or when `deadline` aborts. */
  function emptied(left: { size: number }, ms: number, deadline: AbortController): Promise<void> {
    onProgress = () => left.size || deadline.abort();
    onProgress();
    return sleep(ms, deadline.signal);
  }

  /** Stops for a reason of the server's. A replaced instance may still answer its calls. */
  function stop(reason: SurfaceError): void {
    leaving = true;
    connection?.abort(reason);
    if (reason.code !== "replaced") {
      drain.abort();
      for (const id of calls.open) calls.cancel(id, reason);
    }
    void shutDown(reason, HANDOVER_MS);
  }

  async function shutDown(reason: SurfaceError, drainMs: number): Promise<void> {
    if (stopping) return;
    stopping = reason;
    calls.refuseNew();
    setStatus({ state: "closing", error: reason });
    // With no tools on offer, new calls go to other surfaces.
    if (!leaving && drainMs && calls.running.size) {
      registration.change(createManifest()).catch(() => {});
    }
    await emptied(calls.running, drainMs, drain);
    for (const id of calls.running.keys()) calls.cancel(id, reason);
    await emptied(calls.open, FLUSH_MS, new AbortController());
    // An attempt that was given up may have left a registration too.
    if (!leaving && (connection || obstacle)) await leave();
    lifetime.abort(reason);
    connection?.abort(reason);
    setStatus({ state: "closed", error: reason });
    onClosed(reason);
  }

  async function leave(): Promise<void> {
    leaving = true;
    const deadline = new AbortController();
    // Under the lock, so that no manifest lands afterwards and registers the surface again.
    registration
      .lock()
      .then((unlock) => endpoint.send({ method: "DELETE", path: "/tools", signal }).finally(unlock))
      .catch(() => {})
      .finally(() => deadline.abort());
    await sleep(LEAVE_MS, deadline.signal);
  }

  const internals: Internals = { send: endpoint.send, manifest: registration.latest, signal };
  const surface = {
    [INTERNALS]: internals,
    id,
    get status() {
      return status;
    },
    closed,
    connect,
    async setTools(tools) {
      if (stopping) throw stopping;
      await registration.change(createManifest(tools));
    },
    async close({ drainMs = 0 } = {}) {
      // Also cuts short a drain that is already under way.
      const timer = after(drainMs, () => drain.abort());
      void shutDown(new SurfaceError("closed", "The surface was closed."), drainMs);
      await closed;
      clearTimeout(timer);
    },
  } satisfies Surface & { [INTERNALS]: Internals };
  return surface;
}
