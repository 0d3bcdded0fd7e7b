import type { ToolMessage } from "@ag-ui/core";
import type { CallErrorCode, ResultExtension } from "@surfacekit/core";
import { PARTS, type ContentParts } from "../tools/content-parts.ts";

/** The result for what a handler returned. Throws when JSON cannot carry it. */
export function success(toolCallId: string, value: unknown): ToolMessage {
  const parts = (value as Partial<ContentParts> | undefined)?.[PARTS];
  const text = typeof value === "string" ? value : (JSON.stringify(parts ?? value) ?? "null");
  const content = parts ? (JSON.parse(text) as typeof parts) : text;
  return { id: `${toolCallId}-result`, role: "tool", toolCallId, content };
}

export function failure(
  toolCallId: string,
  code: CallErrorCode,
  error: string,
  mayHaveRun = false,
): ToolMessage {
  const surfacekit: ResultExtension = { code, mayHaveRun };
  return { ...success(toolCallId, error), error, metadata: { surfacekit } };
}
