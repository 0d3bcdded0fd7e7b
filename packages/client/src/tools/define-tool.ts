import type { Tool } from "@ag-ui/core";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { SurfaceError, type Json, type ToolExtension } from "@surfacekit/core";
import { describe } from "../text.ts";

/** What `execute` is told about its call. */
export interface ToolContext {
  /** Aborts when nobody waits for the result any more. Its `reason` is a `SurfaceError`. */
  readonly signal: AbortSignal;
  readonly toolCallId: string;
  readonly threadId: string | undefined;
  /** Whom and where the call is for, as whoever started the run or call said. Never the model. */
  readonly caller: Json | undefined;
  /**
   * The authenticated principal that asserted `caller`. It is undefined under `runAgent`, where
   * this process asserted `caller` itself and does not know what the server calls it.
   */
  readonly principal: string | undefined;
}

/** What `execute` gets: a Standard Schema's output, or `unknown` for plain JSON Schema. */
export type ToolArguments<Schema> = Schema extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Schema>
  : unknown;

/** A tool whose handler is typed by its schema. */
export interface ToolDefinition<Schema extends object = object> extends Omit<
  SurfaceTool,
  "approver"
> {
  parameters?: Schema | undefined;
  execute: (args: ToolArguments<Schema>, context: ToolContext) => unknown;
}

/** A tool that a surface can offer, whatever its arguments. */
export interface SurfaceTool {
  name: string;
  /** Tells a model what the tool does and when to call it. */
  description: string;
  /**
   * A Standard Schema that exports JSON Schema (Zod 4, ArkType), which also validates arguments;
   * or plain JSON Schema, which does not. Leave it out for a tool without arguments.
   */
  parameters?: object | undefined;
  /**
   * Runs a call, at most once. A string is the result as it is, `contentParts()` gives media, and
   * any other value is sent as JSON. The message of what it throws goes to the agent.
   */
  execute: (args: never, context: ToolContext) => unknown;
  /** Replaces the server's call timeout for this tool. */
  timeoutMs?: number | undefined;
  /** Withholds each call until the server's approval gate allows it. */
  needsApproval?: boolean | undefined;
  /** Set by `defineApprovalTool`. */
  approver?: boolean | undefined;
}

/**
 * Defines a tool, inferring the arguments of `execute` from `parameters`.
 *
 * @throws `invalid_manifest` when the schema cannot be expressed as JSON Schema.
 */
export function defineTool<Schema extends object = object>(
  tool: ToolDefinition<Schema>,
): ToolDefinition<Schema> {
  // Fails here, where the stack trace points at the tool.
  declareTool(tool);
  return tool;
}

/** A tool as the server sees it: an AG-UI `Tool`, with its parameters as JSON Schema. */
export function declareTool(tool: SurfaceTool): Tool {
  const { name, description, timeoutMs, needsApproval, approver } = tool;
  try {
    if (typeof tool.execute !== "function") throw new Error("execute must be a function.");
    if (timeoutMs != null && !(timeoutMs > 0)) throw new Error("timeoutMs must be above 0.");
    const declaration: Tool = { name, description, parameters: toJsonSchema(tool.parameters) };
    if (timeoutMs || needsApproval || approver) {
      const surfacekit: ToolExtension = { needsApproval, approver };
      // JSON has no Infinity.
      if (timeoutMs) surfacekit.timeoutMs = Math.min(timeoutMs, 2 ** 31 - 1);
      declaration.metadata = { surfacekit };
    }
    return declaration;
  } catch (cause) {
    throw new SurfaceError("invalid_manifest", `Tool "${name}": ${describe(cause)}`, { cause });
  }
}

function toJsonSchema(parameters: Partial<StandardJSONSchemaV1> | undefined): object {
  const standard = parameters?.["~standard"];
  if (!standard) {
    // A bare shape would register as a schema that says nothing, and validate nothing.
    if (Object.values(parameters ?? {}).some((value) => Object(value)["~standard"])) {
      throw new Error("wrap these fields in one schema, such as z.object().");
    }
    return parameters ?? { type: "object", properties: {} };
  }
  if (!standard.jsonSchema) {
    throw new Error(
      `this ${standard.vendor} schema exports no JSON Schema. Use Zod 4.2+, ArkType, or a Standard JSON Schema wrapper.`,
    );
  }
  // Some model providers refuse `$schema`.
  return { ...standard.jsonSchema.input({ target: "draft-2020-12" }), $schema: undefined };
}
