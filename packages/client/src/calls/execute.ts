import type { ToolMessage } from "@ag-ui/core";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { CallErrorCode, CallExtension, SurfaceError } from "@surfacekit/core";
import { describe } from "../text.ts";
import type { SurfaceTool } from "../tools/define-tool.ts";
import { controllerOf, createContext } from "./context.ts";
import { failure, success } from "./result.ts";

/** A call that has arrived whole. */
export interface Call {
  toolCallId: string;
  name: string;
  /** JSON text. */
  args: string;
  origin?: Partial<CallExtension> | undefined;
}

/** Aborts a call's signal. No result follows. */
export type Abort = (reason: SurfaceError) => void;

/**
 * Validates and runs a call, and gives `answer` exactly one result unless it is aborted first.
 * With a synchronous schema and handler, that happens before this returns.
 */
export function execute(
  tool: SurfaceTool | undefined,
  { toolCallId, name, args, origin }: Call,
  answer: (result: ToolMessage) => void,
): Abort {
  const context = createContext(toolCallId, origin);
  let aborted = false;

  /** Goes on to `next` with the value of `action`, awaiting it only if it is a promise. */
  function step<T>(
    code: CallErrorCode,
    prefix: string,
    action: () => T | PromiseLike<T>,
    next: (value: T) => void,
  ): void {
    const fail = (error: unknown): void => {
      if (aborted) return;
      answer(failure(toolCallId, code, prefix + describe(error), code === "tool_failed"));
    };
    const proceed = (value: T): void => {
      if (!aborted) next(value);
    };
    try {
      const value = action();
      if (isThenable(value)) Promise.resolve(value).then(proceed).catch(fail);
      else proceed(value);
    } catch (error) {
      fail(error);
    }
  }

  if (tool) {
    const encode = (value: unknown): void =>
      step("tool_failed", "The result is not JSON: ", () => success(toolCallId, value), answer);
    const run = (validated: StandardSchemaV1.Result<unknown>): void => {
      if (validated.issues) throw new Error(validated.issues.map(describeIssue).join("; "));
      step("tool_failed", "", () => tool.execute(validated.value as never, context), encode);
    };
    step("invalid_arguments", "Invalid arguments: ", () => validate(tool.parameters, args), run);
  } else {
    answer(failure(toolCallId, "unknown_tool", `This surface has no tool "${name}".`));
  }

  return (reason) => {
    aborted = true;
    controllerOf(context).abort(reason);
  };
}

function validate(
  schema: Partial<StandardSchemaV1> | undefined,
  args: string,
): ReturnType<StandardSchemaV1.Props["validate"]> {
  const value: unknown = args.trim() ? JSON.parse(args) : {};
  return schema?.["~standard"]?.validate(value) ?? { value };
}

function describeIssue({ path = [], message }: StandardSchemaV1.Issue): string {
  const keys = Array.from(path, (part) => String(typeof part === "object" ? part.key : part));
  return keys.length ? `${keys.join(".")}: ${message}` : message;
}

function isThenable<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as Partial<PromiseLike<T>> | undefined)?.then === "function";
}
