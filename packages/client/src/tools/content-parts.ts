import type { ContentPart } from "@ag-ui/core";

export const PARTS: unique symbol = Symbol.for("surfacekit.parts");

/** A result made of AG-UI content parts. */
export interface ContentParts {
  readonly [PARTS]: ContentPart[];
}

/** Return this from `execute` to answer with text and media. A plain array is sent as JSON. */
export function contentParts(parts: ContentPart[]): ContentParts {
  return { [PARTS]: parts };
}
