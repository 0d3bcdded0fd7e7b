import { once } from "node:events";
import { createServer } from "node:http";
import { anthropic } from "@ai-sdk/anthropic";
import { toNodeHandler } from "@surfacekit/server/node";
import * as z from "zod";
import { BOT_SECRET, readSettings } from "../settings.ts";
import { scheduleCheckIn } from "./check-in.ts";
import { createAgentServer } from "./server.ts";

const settings = readSettings({
  BOT_SECRET,
  ANTHROPIC_API_KEY: z.string().describe("a key for Anthropic's API"),
  MODEL: z.string().default("claude-sonnet-5-6"),
  PORT: z.coerce.number().int().min(1).max(65_535).default(3000).describe("a port number"),
  CHECK_IN_CHANNEL: z.string().default("#general"),
  CHECK_IN_CRON: z.string().default("0 9 * * 1-5"),
});

const server = createAgentServer({
  model: anthropic(settings.MODEL),
  botSecret: settings.BOT_SECRET,
});
const checkIn = scheduleCheckIn(server, settings.CHECK_IN_CRON, settings.CHECK_IN_CHANNEL);

const http = createServer(toNodeHandler(server)).listen(settings.PORT, "127.0.0.1");
await once(http, "listening");
console.log(`The agent server is at http://127.0.0.1:${settings.PORT}/ag-ui`);
console.log(`The next check-in is at ${checkIn.nextRun()?.toLocaleString()}`);

await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
checkIn.stop();
await server.close({ drainMs: 5000 });
http.close();
