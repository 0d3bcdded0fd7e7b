import type { SurfaceKey } from "./store.ts";

/** A surface's key as one string, for maps. The length keeps two principals' ids apart. */
export function nameOf({ principal, surfaceId }: SurfaceKey): string {
  return `${principal.length}:${principal}${surfaceId}`;
}
