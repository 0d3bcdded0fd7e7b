import { SurfaceError } from "@surfacekit/core";

/** A browser opens six HTTP/1.1 connections to a host, for all its tabs. Two stay free for POSTs. */
const SLOTS = ["surfacekit0", "surfacekit1", "surfacekit2", "surfacekit3"];

/** Ends a stream whose connection another tab has taken. */
export const TURN_OVER: SurfaceError = new SurfaceError("closed", "It is another tab's turn.");

/**
 * Runs a stream, in a page served over HTTP/1.1 under one of a few locks. When none is free it
 * takes another tab's, so that tabs take turns. A tab misses nothing between turns: its
 * registration outlives its stream, and its calls wait.
 */
export async function inTurn(
  signal: AbortSignal,
  stream: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const locks = (globalThis.navigator as Partial<Navigator> | undefined)?.locks;
  const page =
    locks && (performance.getEntriesByType("navigation") as PerformanceResourceTiming[])[0];
  // A sandboxed frame is refused locks.
  const state =
    page && !/^h[23]/.test(page.nextHopProtocol) && (await locks.query().catch(() => {}));
  if (!state) return stream(signal);

  const free = SLOTS.filter((slot) => !state.held?.some(({ name }) => name === slot));
  const slots = free.length ? free : SLOTS;
  const slot = slots[Math.floor(Math.random() * slots.length)] as string;
  const turn = new AbortController();
  const streaming = stream(AbortSignal.any([signal, turn.signal]));
  // Stealing tells the holder at once, where a hidden tab's timers would be throttled.
  locks.request(slot, { steal: true }, () => streaming).catch(() => turn.abort(TURN_OVER));
  return streaming;
}
