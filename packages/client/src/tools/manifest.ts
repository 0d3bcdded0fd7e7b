import type { ManifestRequest } from "@surfacekit/core";
import { declareTool, type SurfaceTool } from "./define-tool.ts";

/** One set of tools: by name, and as the server sees them. */
export interface Manifest extends ManifestRequest {
  byName: Map<string, SurfaceTool>;
}

export function createManifest(tools: readonly SurfaceTool[] = []): Manifest {
  return { tools: tools.map(declareTool), byName: new Map(tools.map((tool) => [tool.name, tool])) };
}
