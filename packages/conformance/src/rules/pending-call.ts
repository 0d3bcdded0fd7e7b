import type { Probe } from "../probe/probe.ts";
import type { Stream } from "../probe/stream.ts";
import type { Surface } from "../probe/surface.ts";

export interface PendingCall {
  surface: Surface;
  stream: Stream;
  /** The run whose report is the call's outcome. */
  run: Stream;
  id: string;
}

/** A connected surface that has received one call, and has not answered. */
export async function pendingCall(probe: Probe, timeoutMs?: number): Promise<PendingCall> {
  const surface = probe.surface();
  const stream = await surface.connect();
  const run = await probe.call(surface, { timeoutMs });
  const { id } = await stream.nextCall();
  return { surface, stream, run, id };
}
