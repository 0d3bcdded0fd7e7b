import { type Json, SurfaceError } from "@surfacekit/core";
import type { AgentContext } from "@surfacekit/server";
import { asSchema, type Tool, type ToolExecutionOptions, type ToolSet } from "ai";
import { bindingOf, editInput } from "./bindings.ts";
import { markGated, noteCleared } from "./withheld.ts";

type Gate = Pick<AgentContext, "approve" | "hasApprovalRule">;

/**
 * Puts the agent's own tools behind the server's approval gate. A tool's `needsApproval` asks for a
 * decision there, in place of the AI SDK's own approval. `aiSdkAgent` does this by itself.
 *
 * @param context The second argument of the server's `agent` function.
 */
export function gateTools<Tools extends ToolSet>(tools: Tools, context: Gate): Tools {
  const entries = Object.entries(tools).map(([name, tool]) => [name, gated(name, tool, context)]);
  return Object.fromEntries(entries);
}

function gated(name: string, tool: Tool, gate: Gate): Tool {
  const { execute, needsApproval: asks } = tool;
  if (!execute || bindingOf(tool.metadata)) return tool;

  return {
    ...tool,
    ...((gate.hasApprovalRule || asks) && { metadata: markGated({ ...tool.metadata }) }),
    needsApproval: undefined,
    async execute(given: Json, options: ToolExecutionOptions<unknown>): Promise<unknown> {
      const { toolCallId } = options;
      const needsApproval = typeof asks === "function" ? await asks(given, options) : asks;
      const approval = await gate.approve({ name, args: given, toolCallId, needsApproval });
      const input = approval?.edited ? await validated(tool, approval.args) : given;
      if (approval?.edited) editInput(given, approval.args);
      options.abortSignal?.throwIfAborted();
      noteCleared(given);
      return await finalValue(execute.call(tool, input, options));
    },
  };
}

async function validated(tool: Tool, args: Json): Promise<unknown> {
  const result = await asSchema(tool.inputSchema).validate?.(args);
  if (!result) return args;
  if (result.success) return result.value;
  const message = `The approver's arguments are not valid: ${result.error.message}\nIt did not run.`;
  throw new SurfaceError("invalid_arguments", message, { cause: result.error });
}

/** A tool may yield preliminary results, for which AG-UI has no event. */
async function finalValue(output: unknown): Promise<unknown> {
  if (!(output instanceof Object && Symbol.asyncIterator in output)) return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}
