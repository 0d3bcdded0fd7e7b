import { SurfaceError } from "@surfacekit/core";
import type { PushedCalls } from "../calls/pushed-calls.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { isFinal, isTransient } from "../http/failure.ts";
import type { SurfaceStatus } from "../surface-types.ts";
import { backoff, sleep } from "../time.ts";
import type { Registration } from "./registration.ts";
import { createStreamReader } from "./stream-reader.ts";
import { inTurn, TURN_OVER } from "./turns.ts";

const DEFAULT_HEARTBEAT_MS = 8000;
const MISSED_HEARTBEATS = 3;
const TURN_WAIT_MS = 1500;

export interface ConnectionOptions extends Endpoint {
  registration: Registration;
  calls: PushedCalls;
  /** Ends the stream and the retries. */
  signal: AbortSignal;
  /** Whether to open no further stream. */
  isLeaving: () => boolean;
  onStatus: (status: SurfaceStatus) => void;
  /** What to blame if the application gives up now. */
  onObstacle: (error: SurfaceError) => void;
}

/** Registers and subscribes, again and again. Rejects when trying again cannot help. */
export async function stayConnected(options: ConnectionOptions): Promise<void> {
  const { send, acknowledge, registration, calls, signal, isLeaving, onStatus, onObstacle } =
    options;
  let state: "connecting" | "reconnecting" = "connecting";
  let lastEventId = "";
  let failures = 0;
  let mismatches = 0;

  /** One registration and one stream. Resolves when the server ends the stream by plan. */
  async function subscribe(unlock: () => void): Promise<void> {
    const etag = await registration.register(signal, failures);
    if (isLeaving()) return;
    // The server may send these again, even after it has taken their results.
    const known = new Set(calls.open);
    let heartbeatMs = 0;
    let healthyAt = Infinity;
    let ending = "no reason given";

    const feed = createStreamReader({
      onConnected(event) {
        if (event.etag !== etag) {
          mismatches++;
          throw new SurfaceError(
            "store_not_shared",
            "The stream reached a server without this surface's tools. Give the server's instances a shared store.",
          );
        }
        mismatches = 0;
        heartbeatMs = Number(event.heartbeatMs) || DEFAULT_HEARTBEAT_MS;
        healthyAt = Date.now() + heartbeatMs;
        const pending = new Set(event.pendingToolCallIds ?? known);
        for (const id of known) {
          // A long call must not outwait its grace because the link keeps breaking.
          if (pending.has(id)) failures = 0;
          else calls.cancel(id);
        }
        acknowledge();
        unlock();
        state = "reconnecting";
        onStatus({ state: "connected" });
      },
      onCall(call, eventId) {
        lastEventId = eventId ?? lastEventId;
        if (known.has(call.toolCallId)) return;
        failures = 0;
        calls.start(call);
      },
      onCancelled: calls.cancel,
      onDisconnected(reason) {
        ending = reason;
        if (reason === "replaced") {
          throw new SurfaceError(reason, "Another instance took this id. Give each its own.");
        }
        if (reason === "revoked")
          throw new SurfaceError(reason, "The server revoked this surface.");
      },
    });

    const unacknowledged = new SurfaceError(
      "no_acknowledgement",
      "No acknowledgement came on the event stream. A proxy may be buffering it, or the url is wrong.",
    );
    onObstacle(unacknowledged);
    try {
      await inTurn(signal, (signal) =>
        send({
          method: "GET",
          path: "/events",
          // An id that a header cannot carry would fail every reconnect.
          headers: { "last-event-id": /^[ -~]+$/.exec(lastEventId)?.[0] },
          signal,
          read(text) {
            feed(text);
            return heartbeatMs * MISSED_HEARTBEATS;
          },
        }),
      );
    } catch (error) {
      throw !heartbeatMs && (error as SurfaceError).code === "timeout" ? unacknowledged : error;
    } finally {
      if (Date.now() >= healthyAt) failures = 0;
    }
    if (!heartbeatMs) throw unacknowledged;
    if (ending !== "rotated") {
      throw new SurfaceError("connection_failed", `The stream ended: ${ending}.`);
    }
    failures = 0;
  }

  for (;;) {
    let error: SurfaceError | undefined;
    const unlock = await registration.lock();
    try {
      if (!isLeaving()) await subscribe(unlock);
    } catch (thrown) {
      error = thrown as SurfaceError;
    }
    unlock();
    if (signal.aborted || isLeaving()) return;
    if (error === TURN_OVER) {
      // The status stays as it is: calls still reach this tab, a moment later.
      await sleep(TURN_WAIT_MS, signal);
      continue;
    }
    if (error) {
      // One mismatch may be a restart between the two requests, and so may more on a set-up
      // that has worked before.
      const misconfigured = mismatches > 1 && state === "connecting";
      if (misconfigured || isFinal(error) || !isTransient(error)) throw error;
      onObstacle(error);
    }
    const retryInMs = backoff(failures++);
    onStatus({ state, error, retryInMs });
    await sleep(retryInMs, signal);
  }
}
