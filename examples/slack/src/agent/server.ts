import { createHash, timingSafeEqual } from "node:crypto";
import { aiSdkAgent } from "@surfacekit/ai-sdk";
import { createSurfaceServer, surfaceApprover, type SurfaceServer } from "@surfacekit/server";
import type { LanguageModel } from "ai";

/** The bot is one principal, however many people talk to it. */
export const BOT = "slack-bot";

const INSTRUCTIONS = `You are a team's assistant in Slack. Be brief.
Your answer is posted in the thread that you were asked in. To post elsewhere, use a tool.
If a call is denied, say so, and do not try it again.`;

export interface AgentServerOptions {
  model: LanguageModel;
  botSecret: string;
  /** How long an approval card stays open. Default 1 hour. */
  approvalTimeoutMs?: number;
}

/** It has no Slack token and no schema of a Slack tool. The bot brings its tools when it connects. */
export function createAgentServer(options: AgentServerOptions): SurfaceServer {
  const expected = sha256(`Bearer ${options.botSecret}`);

  return createSurfaceServer({
    authenticate({ headers }) {
      return timingSafeEqual(sha256(headers.get("authorization") ?? ""), expected) ? BOT : null;
    },
    agent: aiSdkAgent({ model: options.model, instructions: INSTRUCTIONS }),
    approval: {
      approve: surfaceApprover({
        principal: BOT,
        surfaceId: "slack",
        tool: "slack.requestHumanApproval",
      }),
      timeoutMs: options.approvalTimeoutMs,
    },
  });
}

function sha256(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
