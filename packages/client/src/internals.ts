import type { Send } from "./http/endpoint.ts";
import type { Manifest } from "./tools/manifest.ts";

/** `runAgent` is not a method, so that bundlers can drop it. This key is its way in. */
export const INTERNALS: unique symbol = Symbol.for("surfacekit.surface");

export interface Internals {
  send: Send;
  manifest: () => Manifest;
  /** Aborts when the surface has stopped. */
  signal: AbortSignal;
}
