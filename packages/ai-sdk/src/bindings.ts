import type { Json } from "@surfacekit/core";
import type { BoundTool } from "@surfacekit/server";
import type { Tool } from "ai";
import { markGated } from "./withheld.ts";

type Metadata = Tool["metadata"];

/** The AI SDK hands a tool's `metadata` on with each of its calls, and that leads back here. */
const bindings = new WeakMap<object, BoundTool>();

/** The `metadata` for the AI SDK tool that stands for a client's. */
export function metadataFor(bound: BoundTool): Metadata {
  const metadata = { surfacekit: true };
  bindings.set(metadata, bound);
  return bound.mayHold ? markGated(metadata) : metadata;
}

export function bindingOf(metadata: Metadata): BoundTool | undefined {
  const bound = metadata && bindings.get(metadata);
  // Taken for an ordinary tool, it would pass no gate.
  if (!bound && metadata?.surfacekit === true) {
    throw new TypeError("The metadata of a tool from surfaceTools was copied. Keep the object.");
  }
  return bound;
}

export function clientNameOf(metadata: Metadata): string | undefined {
  return bindingOf(metadata)?.clientName;
}

/**
 * Puts an approver's arguments in place of the model's. The AI SDK shows the model this very
 * object on the next step, and the model must not report a call that was not made.
 */
export function editInput(input: unknown, args: Json): void {
  if (typeof input !== "object" || input === null) return;
  for (const key of Object.keys(input)) Reflect.deleteProperty(input, key);
  Object.defineProperties(input, Object.getOwnPropertyDescriptors(Object(structuredClone(args))));
}
