import { once } from "node:events";
import * as z from "zod";
import { BOT_SECRET, readSettings } from "../settings.ts";
import { startBot } from "./bot.ts";
import { UserId } from "./caller.ts";

const settings = readSettings({
  BOT_SECRET,
  SLACK_BOT_TOKEN: z.string().startsWith("xoxb-").describe("the app's bot token, xoxb-..."),
  SLACK_APP_TOKEN: z
    .string()
    .startsWith("xapp-")
    .describe("an app-level token with connections:write, xapp-..."),
  SLACK_APPROVERS: z
    .string()
    .transform((ids) => ids.split(",").map((id) => id.trim()))
    .pipe(z.array(UserId))
    .describe("the member ids of those who may approve, such as U012AB3CD,U045EF6GH"),
  SLACK_APPROVAL_CHANNEL: z.string().describe("the id of the channel for approval cards"),
  SLACK_API_URL: z.url().default("https://slack.com/api/").describe("a URL"),
  AGENT_URL: z.url().default("http://127.0.0.1:3000/ag-ui").describe("the agent server's URL"),
});

const bot = await startBot({
  slack: {
    token: settings.SLACK_BOT_TOKEN,
    appToken: settings.SLACK_APP_TOKEN,
    slackApiUrl: settings.SLACK_API_URL,
  },
  agent: { url: settings.AGENT_URL, secret: settings.BOT_SECRET },
  approvals: { channel: settings.SLACK_APPROVAL_CHANNEL, approvers: settings.SLACK_APPROVERS },
  onStatus: ({ state, error }) => console.log(`Agent server: ${state}.`, error?.message ?? ""),
});

console.log("The bot is in Slack. Mention it in a channel that it has joined.");

// The surface closes when a newer bot takes its id over. This one then leaves Slack to that one.
await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM"), bot.surface.closed]);
await bot.stop();
