import type { Tool } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import type { Identity } from "../identity.ts";
import { byName, findTool } from "../registry/manifest.ts";
import type { Registry } from "../registry/registry.ts";
import { offeredTools } from "../registry/routing.ts";
import { isConnected } from "../registry/rules.ts";

/** A registered tool that a run may call. */
export interface Offered {
  readonly tool: Tool;
  /** The principal whose surface executes it. */
  readonly owner: string;
  /** The surface that began the run, if it has the tool: then no other may execute it. */
  readonly surfaceId: string | undefined;
  isConnected(): boolean;
}

/** By original name, in the order in which a model gets them. */
export type Offer = ReadonlyMap<string, Offered>;

const POLL_MS = 100;

export function toolsOf(offer: Offer): Tool[] {
  return Array.from(offer.values(), ({ tool }) => tool);
}

/** A principal's own tools come before those that `useToolsOf` lends it. */
export async function readOffer(
  registry: Registry,
  { principal, useToolsOf = [] }: Identity,
  beganAt: string | undefined,
): Promise<Offer> {
  const owners = [...new Set([principal, ...useToolsOf])];
  const lists = await Promise.all(owners.map((owner) => registry.list(owner)));
  const offer = new Map<string, Offered>();
  for (const [index, owner] of owners.entries()) {
    const surfaces = lists[index] ?? [];
    const home = surfaces.find(({ surfaceId }) => owner === principal && surfaceId === beganAt);
    for (const tool of offeredTools(surfaces, home?.surfaceId)) {
      if (offer.has(tool.name)) continue;
      const pinned = home && findTool(home.manifest, tool.name) ? home : undefined;
      offer.set(tool.name, {
        // Manifests are shared between principals, and agents have been known to edit schemas.
        tool: structuredClone(tool),
        owner,
        surfaceId: pinned?.surfaceId,
        isConnected: () =>
          (pinned ? [pinned] : surfaces).some(
            (surface) => isConnected(surface, Date.now()) && findTool(surface.manifest, tool.name),
          ),
      });
    }
  }
  return new Map([...offer].sort(([, a], [, b]) => byName(a.tool, b.tool)));
}

/** Waits until a connected surface offers each required tool, for as long as one may reconnect. */
export async function awaitOffer(
  read: () => Promise<Offer>,
  required: readonly string[],
  graceMs: number,
  signal: AbortSignal,
): Promise<Offer> {
  const deadline = Date.now() + graceMs;
  for (;;) {
    signal.throwIfAborted();
    const offer = await read();
    const missing = required.filter((name) => !offer.get(name)?.isConnected());
    if (missing.length === 0) return offer;
    const left = deadline - Date.now();
    if (left <= 0) {
      const names = missing.map((name) => JSON.stringify(name)).join(", ");
      const message = `The run requires ${names}, which no connected surface offered within ${graceMs} ms.`;
      throw new SurfaceError("surface_unavailable", message);
    }
    await new Promise((resolve) => setTimeout(resolve, Math.min(left, POLL_MS)));
  }
}
