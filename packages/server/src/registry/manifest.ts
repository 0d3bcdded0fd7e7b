import type { Tool } from "@ag-ui/core";
import type { ToolExtension } from "@surfacekit/core";
import { digest } from "../digest.ts";
import { sortKeys } from "../json.ts";
import type { Manifest } from "../store/store.ts";

export const EMPTY_MANIFEST: Manifest = createManifest([]);

/** The tag depends on the tools alone: not on their order, nor on that of their keys. */
export function createManifest(tools: Tool[]): Manifest {
  const canonical = JSON.stringify(tools.toSorted(byName), sortKeys);
  return { etag: `"${digest(canonical, 16)}"`, tools };
}

export function namesOf(manifest: Manifest): string[] {
  return manifest.tools.map((tool) => tool.name);
}

const indexes = new WeakMap<Manifest, Map<string, Tool>>();

export function findTool(manifest: Manifest, name: string): Tool | undefined {
  let index = indexes.get(manifest);
  if (!index) {
    index = new Map(manifest.tools.map((tool) => [tool.name, tool]));
    indexes.set(manifest, index);
  }
  return index.get(name);
}

export function extensionOf(tool: Tool): ToolExtension | undefined {
  return tool.metadata?.surfacekit;
}

/** By code unit, so that the order is the same on every machine. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}
