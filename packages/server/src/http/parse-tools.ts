import type { Tool } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import { ManifestToolSchema } from "@surfacekit/core/schemas";
import { LRUCache } from "lru-cache";
import type * as z from "zod";
import { isRecord, withoutNulls } from "../json.ts";
import { createManifest } from "../registry/manifest.ts";
import { type Limits, overLimit } from "../settings.ts";
import type { Manifest } from "../store/store.ts";
import { clip, faultOf } from "../validate.ts";
import { listIn, parseBody } from "./body.ts";

/**
 * Turns bodies into manifests. Most surfaces run the same code and post the same text on every
 * reconnect, so it is parsed once and they all share the result.
 */
export function manifestParser(limits: Limits): (text: string) => Manifest {
  const recent = new LRUCache<string, Manifest>({
    max: 256,
    maxSize: 4 * 1024 * 1024,
    sizeCalculation: (_manifest, text) => text.length,
  });
  return (text) => {
    let manifest = recent.get(text);
    if (!manifest) {
      const list = listIn(parseBody(text), "tools", "invalid_manifest");
      manifest = createManifest(parseTools(list, ManifestToolSchema, limits));
      recent.set(text, manifest);
    }
    return manifest;
  };
}

/** Refuses the whole list for one bad tool, by its name. */
export function parseTools(list: unknown[], schema: z.ZodType, limits: Limits): Tool[] {
  if (list.length > limits.tools) throw overLimit("The number of tools", limits, "tools");
  const names = new Set<string>();
  return list.map((entry, index) => {
    const given = withoutNulls(entry);
    const name = isRecord(given) && typeof given.name === "string" ? given.name : undefined;
    const label = name === undefined ? `tools[${index}]` : JSON.stringify(clip(name));
    if (name !== undefined && name.length > limits.toolNameLength) {
      throw overLimit(`The length of the name ${label}`, limits, "toolNameLength", { status: 400 });
    }
    const candidate = isRecord(given) ? { ...given, description: given.description ?? "" } : given;
    const fault = faultOf(schema, candidate, "tool");
    if (fault)
      throw new SurfaceError("invalid_manifest", `The tool ${label} is invalid. ${fault}.`);

    const tool = candidate as Tool;
    if (names.has(tool.name)) {
      throw new SurfaceError("invalid_manifest", `Duplicate tool name ${label}. Rename one.`);
    }
    names.add(tool.name);
    return tool;
  });
}
