import { toNodeHandler } from "@surfacekit/server/node";
import { simulateReadableStream } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { listen } from "test-support/listen";
import { onTestFinished } from "vitest";
import { scheduleCheckIn } from "../src/agent/check-in.ts";
import { createAgentServer } from "../src/agent/server.ts";
import { startBot } from "../src/bot/bot.ts";
import { mockSlack, TOKENS } from "./mock-slack.ts";

export const SECRET = "the-bots-own-secret";
export const APPROVER = "UAPPROVER";
const APPROVALS = "CAPPROVALS";

/** What the model does at one step: it says something, calls a tool, or fails. */
type Step = string | { call: string; args?: object } | Error;

export const sendMessage = (text: string) => ({
  call: "client_slack__sendMessage",
  args: { channel: "#general", text },
});

function scriptedModel(steps: Step[]) {
  return new MockLanguageModelV4({
    async doStream() {
      const step = steps.shift() ?? new Error("The script is over.");
      if (step instanceof Error) throw step;
      const chunks: any[] =
        typeof step === "string"
          ? [
              { type: "text-start", id: "0" },
              { type: "text-delta", id: "0", delta: step },
              { type: "text-end", id: "0" },
            ]
          : [
              {
                type: "tool-call",
                toolCallId: "call_1",
                toolName: step.call,
                input: JSON.stringify(step.args ?? {}),
              },
            ];
      const finishReason = { unified: typeof step === "string" ? "stop" : "tool-calls" };
      chunks.push({ type: "finish", finishReason, usage: { inputTokens: {}, outputTokens: {} } });
      return { stream: simulateReadableStream({ chunks }) };
    },
  });
}

/** The real bot and agent server, between a mock Slack and a scripted model. */
export async function startWorkspace(steps: Step[], options: { approvalTimeoutMs?: number } = {}) {
  const slack = await mockSlack();
  const model = scriptedModel(steps);
  const server = createAgentServer({ model, botSecret: SECRET, ...options });
  const { http, origin, close } = await listen(toNodeHandler(server));
  const received: Buffer[] = [];
  http.on("connection", (socket) => socket.on("data", (bytes: Buffer) => received.push(bytes)));

  const states: string[] = [];
  const bot = await startBot({
    slack: { ...TOKENS, slackApiUrl: slack.slackApiUrl },
    agent: { url: `${origin}/ag-ui`, secret: SECRET },
    approvals: { channel: APPROVALS, approvers: [APPROVER] },
    onStatus: ({ state }) => states.push(state),
  });
  onTestFinished(async () => {
    await server.close();
    await bot.stop();
    await Promise.all([close(), slack.close()]);
  });

  return {
    slack,
    bot,
    model,
    origin,
    states,
    /** Fires the schedule now, and resolves when its run is over. */
    checkIn() {
      const job = scheduleCheckIn(server, "0 9 * * *", "#general");
      job.stop();
      return job.trigger();
    },
    card: (nth = 0) => slack.next("chat.postMessage", APPROVALS, nth),
    posts: () => slack.calls("chat.postMessage", "#general"),
    lastPrompt: () => JSON.stringify(model.doStreamCalls.at(-1)?.prompt),
    cutConnections: () => http.closeAllConnections(),
    /** Every byte that the agent server was sent. */
    received: () => Buffer.concat(received).toString(),
  };
}
