import { contentToText } from "@ag-ui/core";
import { type ApprovalDecision, type ApprovalRequest, SurfaceError } from "@surfacekit/core";
import * as z from "zod";
import { isPrincipal } from "../identity.ts";
import { withoutNulls } from "../json.ts";
import { faultOf } from "../validate.ts";
import type { ApprovalContext, PendingApproval } from "./gate.ts";

const DecisionSchema = z.object({
  approved: z.boolean(),
  by: z.string().optional(),
  reason: z.string().optional(),
});

/** Who is asked. All three are named, so that no other client can offer to decide. */
export interface SurfaceApproverOptions {
  principal: string;
  surfaceId: string;
  /** The name of the surface's `defineApprovalTool`, such as `slack.requestHumanApproval`. */
  tool: string;
}

/**
 * An `approval.approve` that asks one surface, through its approval tool. If the surface is not
 * registered, fails, or answers anything but a decision, the call is denied.
 *
 * @example
 * surfaceApprover({ principal: "slack-bot", surfaceId: "slack", tool: "slack.requestHumanApproval" })
 */
export function surfaceApprover(
  options: SurfaceApproverOptions,
): (call: PendingApproval, context: ApprovalContext) => Promise<ApprovalDecision> {
  for (const key of ["principal", "surfaceId", "tool"] as const) {
    if (isPrincipal(options?.[key])) continue;
    throw new SurfaceError("invalid_options", `surfaceApprover needs ${key}, a string.`);
  }
  const target = { principal: options.principal, surfaceId: options.surfaceId, name: options.tool };

  return async ({ name, args, toolCallId, threadId, principal, caller }, context) => {
    const request: ApprovalRequest = { name, args, toolCallId, threadId, principal, caller };
    const { content } = await context.ask(target, request);
    return decisionOf(contentToText(content));
  };
}

function decisionOf(text: string): ApprovalDecision {
  const answer: unknown = JSON.parse(text);
  const decision = typeof answer === "boolean" ? { approved: answer } : withoutNulls(answer);
  const fault = faultOf(DecisionSchema, decision, "decision");
  if (fault) throw new TypeError(`The approval tool's result is not a decision: ${fault}.`);
  return decision as ApprovalDecision;
}
