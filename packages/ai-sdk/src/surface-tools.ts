import { contentToText, type ToolMessage } from "@ag-ui/core";
import { type Json, SurfaceError } from "@surfacekit/core";
import type { BindOptions, BoundTool, Scope } from "@surfacekit/server";
import { jsonSchema, type Tool, type ToolExecutionOptions, type ToolSet } from "ai";
import { editInput, metadataFor } from "./bindings.ts";
import { toModelOutput } from "./content.ts";
import { noteCleared } from "./withheld.ts";

type Content = ToolMessage["content"];

/**
 * A principal's client tools for `streamText` or `generateText`, under provider-safe names. A
 * registered tool pushes its calls to a surface, through the approval gate. An inline tool of
 * `input` has no `execute`, so that its call ends the loop and goes back to the requester.
 *
 * @example
 * const tools = await surfaceTools(server.for("slack-bot"), { caller, signal });
 * await generateText({ model, prompt, tools, stopWhen: isStepCount(5) });
 */
export async function surfaceTools(scope: Scope, options?: BindOptions): Promise<ToolSet> {
  return toToolSet(await scope.bindTools(options));
}

export function toToolSet(tools: readonly BoundTool[]): ToolSet {
  return Object.fromEntries(tools.map((bound) => [bound.tool.name, toTool(bound)]));
}

function toTool(bound: BoundTool): Tool {
  const { tool, call } = bound;
  // The surface validates the arguments. A client's schema is never evaluated on the server.
  const inputSchema = jsonSchema<Json>(tool.parameters);
  const stub = { description: tool.description, inputSchema, metadata: metadataFor(bound) };
  if (!call) return stub;

  return {
    ...stub,
    async execute(args: Json, options: ToolExecutionOptions<unknown>): Promise<Content> {
      const { toolCallId, abortSignal } = options;
      const { result, error } = await call({ toolCallId, args }, abortSignal, (edited) => {
        if (edited !== undefined) editInput(args, edited);
        noteCleared(args);
      });
      if (!error) return result.content;
      // A model is shown the message, and the result's says whether the call may have run.
      const details = { mayHaveRun: error.mayHaveRun, cause: error };
      throw new SurfaceError(error.code, contentToText(result.content), details);
    },
    toModelOutput: ({ output }: { output: Content }) => toModelOutput(output),
  };
}
