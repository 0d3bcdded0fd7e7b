import type { ApprovalDecision, ApprovalRequest } from "@surfacekit/core";
import { defineTool, type ToolContext, type ToolDefinition } from "./define-tool.ts";

export interface ApprovalToolDefinition {
  /** The name that the server's approver asks for, such as `slack.requestHumanApproval`. */
  name: string;
  description?: string;
  /**
   * Asks a person about one call. `context.signal` aborts when the approval expires or the call
   * is cancelled. Throwing denies the call.
   */
  execute: (
    request: ApprovalRequest,
    context: ToolContext,
  ) => boolean | ApprovalDecision | Promise<boolean | ApprovalDecision>;
}

const REQUEST_SCHEMA = {
  type: "object",
  properties: {
    name: { type: "string" },
    args: {},
    toolCallId: { type: "string" },
    threadId: { type: "string" },
    principal: { type: "string" },
    caller: {},
  },
  required: ["name", "args", "toolCallId", "principal"],
};

/**
 * Defines the tool through which the server's approval gate asks this surface for a decision.
 * It runs on the approval clock, and is never offered to a model.
 */
export function defineApprovalTool({
  name,
  description = "Decides whether a tool call may run",
  execute,
}: ApprovalToolDefinition): ToolDefinition & { approver: true } {
  const tool = defineTool({
    name,
    description,
    parameters: REQUEST_SCHEMA,
    async execute(request, context): Promise<ApprovalDecision> {
      const decision = await execute(request as ApprovalRequest, context);
      return typeof decision === "boolean" ? { approved: decision } : decision;
    },
  });
  return { ...tool, approver: true };
}
