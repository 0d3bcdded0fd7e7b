import { ToolMessageSchema } from "@ag-ui/core/schemas";
import * as z from "zod";
import { CALL_ERROR_CODES } from "../error.ts";

const ResultExtensionSchema = z.looseObject({
  code: z.enum(CALL_ERROR_CODES).optional(),
  mayHaveRun: z.boolean().optional(),
});

/** One answer to a pushed call. */
export const ResultSchema = z.looseObject({
  ...ToolMessageSchema.shape,
  metadata: z.looseObject({ surfacekit: ResultExtensionSchema.optional() }).optional(),
});

/** The body of `POST /results`. */
export const ResultsRequestSchema = z.looseObject({ results: z.array(ResultSchema) });

/** `forwardedProps.surfacekit` of a run's input. */
export const RunExtensionSchema = z.looseObject({
  caller: z.unknown().optional(),
  requireTools: z.array(z.string()).optional(),
});
