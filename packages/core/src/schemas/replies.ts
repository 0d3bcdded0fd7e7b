import {
  ToolCallArgsEventSchema,
  ToolCallEndEventSchema,
  ToolCallStartEventSchema,
  ToolSchema,
} from "@ag-ui/core/schemas";
import * as z from "zod";

/** The reply to `POST /tools`. `GET /tools` adds `tools`. */
export const ManifestResponseSchema = z.looseObject({
  registered: z.array(z.string()),
  etag: z.string(),
});

/** The reply to `POST /results`. */
export const ResultsResponseSchema = z.looseObject({ unknown: z.array(z.string()) });

/** The body of every refusal. */
export const ProblemSchema = z.looseObject({
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  code: z.string(),
  reference: z.string().optional(),
});

const presence = { surfaceId: z.string(), surfaceCount: z.int().nonnegative() };

/** Every event of `GET /events`. */
export const SurfaceEventSchema = z.discriminatedUnion("type", [
  z.looseObject({
    type: z.literal("SURFACE_CONNECTED"),
    ...presence,
    ...ManifestResponseSchema.shape,
    heartbeatMs: z.number().positive().optional(),
    pendingToolCallIds: z.array(z.string()).optional(),
    tools: z.array(ToolSchema).optional(),
  }),
  z.looseObject({
    type: z.literal("SURFACE_UPDATED"),
    ...presence,
    ...ManifestResponseSchema.shape,
    tools: z.array(ToolSchema),
  }),
  z.looseObject({ type: z.literal("SURFACE_DISCONNECTED"), ...presence, reason: z.string() }),
  z.looseObject({ type: z.literal("SURFACE_CALL_CANCELLED"), toolCallId: z.string() }),
  ToolCallStartEventSchema,
  ToolCallArgsEventSchema,
  ToolCallEndEventSchema,
]);
