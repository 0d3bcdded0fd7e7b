import { ToolSchema } from "@ag-ui/core/schemas";
import * as z from "zod";

const TOOL_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.:/-]*$/u;

const TypeNameSchema = z.enum([
  "object",
  "array",
  "string",
  "number",
  "integer",
  "boolean",
  "null",
]);

/**
 * The outline of a JSON Schema. One broken tool fails a model's whole request, so its structure is
 * checked; it is never evaluated, since a client's `pattern` could stall the server.
 */
const SubschemaSchema: z.ZodType = z.lazy(() =>
  z.union([z.boolean(), OutlineSchema], "must be a JSON Schema: an object with a known type"),
);

const OutlineSchema = z.looseObject({
  type: z.union([TypeNameSchema, z.array(TypeNameSchema)]).optional(),
  properties: z.record(z.string(), SubschemaSchema).optional(),
  required: z.array(z.string()).optional(),
  items: z.union([SubschemaSchema, z.array(SubschemaSchema)]).optional(),
  enum: z.array(z.unknown()).optional(),
  anyOf: z.array(SubschemaSchema).optional(),
  oneOf: z.array(SubschemaSchema).optional(),
  allOf: z.array(SubschemaSchema).optional(),
  $defs: z.record(z.string(), SubschemaSchema).optional(),
});

const ParametersSchema = z.looseObject(
  {
    ...OutlineSchema.shape,
    type: z.literal("object", 'must be "object", since arguments are an object').optional(),
  },
  'must be a JSON Schema object, such as { "type": "object", "properties": {} }',
);

const ToolExtensionSchema = z.looseObject({
  timeoutMs: z.number().positive().optional(),
  needsApproval: z.boolean().optional(),
  approver: z.boolean().optional(),
});

/** A tool in a run's input. AG-UI allows it any name. */
export const InlineToolSchema = z.looseObject({
  ...ToolSchema.shape,
  name: z.string().min(1, "must not be empty"),
  parameters: ParametersSchema.optional(),
  metadata: z.looseObject({ surfacekit: ToolExtensionSchema.optional() }).optional(),
});

/** A tool in a manifest. */
export const ManifestToolSchema = InlineToolSchema.extend({
  name: z
    .string()
    .regex(TOOL_NAME, "must be letters, digits and _ . : / -, starting with a letter, digit or _"),
});

/** The body of `POST /tools`. Names must be unique. */
export const ManifestRequestSchema = z.looseObject({ tools: z.array(ManifestToolSchema) });
