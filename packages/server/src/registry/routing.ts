import type { Tool } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import type { Registration } from "../store/store.ts";
import { byName, extensionOf, findTool } from "./manifest.ts";
import { isConnected } from "./rules.ts";

export interface Route {
  readonly registration: Registration;
  readonly tool: Tool;
}

export interface Target {
  readonly name: string;
  /** The only surface that may execute it. */
  readonly surfaceId?: string | undefined;
  /** The surface that began the run. */
  readonly preferredSurfaceId?: string | undefined;
}

/** Picks the one surface that is to execute a call. */
export function route(surfaces: readonly Registration[], target: Target): Route {
  const { name, surfaceId, preferredSurfaceId } = target;
  const precedes = precedence(preferredSurfaceId);
  let best: Route | undefined;
  for (const registration of surfaces) {
    if (best && precedes(best.registration, registration) < 0) continue;
    const tool = findTool(registration.manifest, name);
    if (tool) best = { registration, tool };
  }
  if (best) return best;

  const tool = JSON.stringify(name);
  if (surfaceId === undefined) {
    throw new SurfaceError("unknown_tool", `No registered surface offers the tool ${tool}.`);
  }
  const surface = `The surface ${JSON.stringify(surfaceId)}`;
  throw surfaces.length > 0
    ? new SurfaceError("unknown_tool", `${surface} does not offer the tool ${tool}.`)
    : new SurfaceError("surface_unavailable", `${surface} is not registered.`);
}

/**
 * The tools that a model may be offered, each as the surface that would execute it declared it.
 * They are sorted, since a change of order would cost a model's prompt cache.
 */
export function offeredTools(
  surfaces: readonly Registration[],
  preferredSurfaceId?: string,
): Tool[] {
  const ranked = surfaces.toReversed().sort(precedence(preferredSurfaceId));
  const tools = new Map<string, Tool>();
  for (const manifest of new Set(ranked.map((surface) => surface.manifest))) {
    for (const tool of manifest.tools) if (!tools.has(tool.name)) tools.set(tool.name, tool);
  }
  return [...tools.values()].filter((tool) => !extensionOf(tool)?.approver).sort(byName);
}

/** The preferred surface, then connected ones, then the one that joined last. */
function precedence(preferred: string | undefined): (a: Registration, b: Registration) => number {
  const now = Date.now();
  return (a, b) =>
    Number(b.surfaceId === preferred) - Number(a.surfaceId === preferred) ||
    Number(isConnected(b, now)) - Number(isConnected(a, now)) ||
    b.joinedAt - a.joinedAt;
}
