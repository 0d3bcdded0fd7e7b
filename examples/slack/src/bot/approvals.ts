import type { App, BlockButtonAction, webApi } from "@slack/bolt";
import { type ApprovalDecision, defineApprovalTool, type SurfaceTool } from "@surfacekit/client";
import { type Block, buttons, describeCall, note } from "./card.ts";

export interface ApprovalOptions {
  /** Where the cards are posted. */
  channel: string;
  /** The ids of the users who may press their buttons. */
  approvers: string[];
}

/** The tool through which the agent server asks a person. No model is offered it. */
export function approvalTool(
  app: App,
  slack: webApi.WebClient,
  { channel, approvers }: ApprovalOptions,
): SurfaceTool {
  const openCards = new Map<string, (decision: ApprovalDecision) => void>();

  app.action<BlockButtonAction>(/^(approve|deny)$/, async ({ ack, action, body }) => {
    await ack();
    const user = body.user.id;
    const decide = openCards.get(action.value ?? "");
    if (decide && approvers.includes(user)) {
      return decide({ approved: action.action_id === "approve", by: user });
    }
    const text = decide ? "Only an approver can decide this." : "This is no longer open.";
    await slack.chat.postEphemeral({ channel, user, text });
  });

  return defineApprovalTool({
    name: "slack.requestHumanApproval",
    async execute(request, { toolCallId, signal }) {
      const call = describeCall(request);
      if (!call) return { approved: false, reason: "it is too long to show to an approver" };

      const { promise: decided, resolve } = Promise.withResolvers<ApprovalDecision>();
      openCards.set(toolCallId, resolve);
      // The approval expired, or its run was cancelled.
      signal.addEventListener("abort", () => resolve({ approved: false }));
      try {
        const blocks = [...call, buttons(toolCallId)];
        const card = await slack.chat.postMessage({ channel, text: "Approval needed", blocks });
        const decision = await decided;
        close(card, call, decision);
        return decision;
      } finally {
        openCards.delete(toolCallId);
      }
    },
  });

  /** Puts the outcome in place of the buttons. The decision stands even if this fails. */
  function close(
    { channel = "", ts = "" }: webApi.ChatPostMessageResponse,
    call: Block[],
    { approved, by }: ApprovalDecision,
  ): void {
    const text = approved ? "Approved" : by ? "Denied" : "Expired or cancelled";
    const blocks = [...call, note(by ? `${text} by <@${by}>` : text)];
    slack.chat
      .update({ channel, ts, text, blocks })
      .catch((error: unknown) => app.logger.error(error));
  }
}
