import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { json } from "node:stream/consumers";
import { freePort, listen } from "test-support/listen";
import { describe, expect, it, onTestFinished } from "vitest";
import { mockSlack, TOKENS } from "./mock-slack.ts";

/** Runs one of the two programs with these variables and no others. */
function launch(program: string, env: Record<string, string>) {
  const main = fileURLToPath(new URL(`../src/${program}/main.ts`, import.meta.url));
  const child = spawn(process.execPath, ["--conditions=@surfacekit/source", main], { env });
  const launched = { child, output: "", exited: once(child, "close").then(([code]) => code) };
  for (const pipe of [child.stdout, child.stderr])
    pipe.on("data", (text) => (launched.output += text));
  onTestFinished(() => void child.kill("SIGKILL"));
  return launched;
}

/** Anthropic's Messages API, with a model that asks to post and then stops. */
function mockAnthropic() {
  return listen((request, response) => {
    void json(request).then(({ messages }: any) => {
      const input = { channel: "#general", text: "Good morning!" };
      const call = { type: "tool_use", id: "toolu_1", name: "client_slack__sendMessage", input };
      const usage = { input_tokens: 1, output_tokens: 1 };
      const asks = messages.length === 1;
      const events = [
        { type: "message_start", message: { id: "msg_1", usage } },
        {
          type: "content_block_start",
          index: 0,
          content_block: asks ? call : { type: "text", text: "" },
        },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: asks ? "tool_use" : "end_turn" }, usage },
        { type: "message_stop" },
      ];
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
    });
  });
}

describe("the two programs", { timeout: 120_000 }, () => {
  it("list the settings that are missing or wrong, without their values", async () => {
    const bot = launch("bot", { SLACK_BOT_TOKEN: "xoxp-a-users-token", SLACK_APP_TOKEN: "" });
    const agent = launch("agent", {});
    expect([await bot.exited, await agent.exited]).toEqual([1, 1]);
    expect(bot.output).toContain("SLACK_BOT_TOKEN is not valid: the app's bot token");
    expect(bot.output).not.toContain("xoxp");
    const missing = (output: string) => output.match(/\w+(?= is missing)/g);
    expect(missing(bot.output)).toEqual([
      "BOT_SECRET",
      "SLACK_APP_TOKEN",
      "SLACK_APPROVERS",
      "SLACK_APPROVAL_CHANNEL",
    ]);
    expect(missing(agent.output)).toEqual(["BOT_SECRET", "ANTHROPIC_API_KEY"]);
  });

  it("post a check-in on schedule, and stop on a signal", async () => {
    const [slack, anthropic, port] = await Promise.all([mockSlack(), mockAnthropic(), freePort()]);
    onTestFinished(() => slack.close().then(anthropic.close));
    const BOT_SECRET = "the-bots-own-secret";
    const agent = launch("agent", {
      BOT_SECRET,
      PORT: String(port),
      ANTHROPIC_API_KEY: "none",
      ANTHROPIC_BASE_URL: anthropic.origin,
      CHECK_IN_CRON: "* * * * * *",
    });
    const bot = launch("bot", {
      BOT_SECRET,
      AGENT_URL: `http://127.0.0.1:${port}/ag-ui`,
      SLACK_API_URL: slack.slackApiUrl,
      SLACK_BOT_TOKEN: TOKENS.token,
      SLACK_APP_TOKEN: TOKENS.appToken,
      SLACK_APPROVERS: "UFIRST, USECOND",
      SLACK_APPROVAL_CHANNEL: "CAPPROVALS",
    });
    await expect.poll(() => bot.output, { timeout: 90_000 }).toContain("The bot is in Slack");

    await slack.press(await slack.next("chat.postMessage", "CAPPROVALS"), "Approve", "USECOND");
    expect(await slack.next("chat.postMessage", "#general")).toMatchObject({
      text: "Good morning!",
    });

    for (const { child } of [agent, bot]) child.kill("SIGTERM");
    expect([await agent.exited, await bot.exited]).toEqual([0, 0]);
  });
});
