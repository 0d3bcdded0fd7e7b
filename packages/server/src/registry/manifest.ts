import type { Tool } from "@ag-ui/core";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { ToolExtension } from "@surfacekit/core";
import type { Manifest } from "../store/store.ts";

export const EMPTY_MANIFEST: Manifest = createManifest([]);

/** The tag depends on the tools alone: not on their order, nor on that of their keys. */
export function createManifest(tools: Tool[]): Manifest {
  const canonical = JSON.stringify(tools.toSorted(byName), sortKeys);
  const digest = sha256(utf8ToBytes(canonical)).subarray(0, 16);
  return { etag: `"${bytesToHex(digest)}"`, tools };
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

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
