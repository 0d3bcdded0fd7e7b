import { App } from "@slack/bolt";
import { createSurface, type Surface, type SurfaceOptions } from "@surfacekit/client";
import { type ApprovalOptions, approvalTool } from "./approvals.ts";
import { createSlackClient } from "./client.ts";
import { answerMessages } from "./conversation.ts";
import { Threads } from "./threads.ts";
import { slackTools } from "./tools.ts";

export interface BotOptions extends Pick<SurfaceOptions, "onStatus"> {
  slack: { token: string; appToken: string; slackApiUrl: string };
  agent: { url: string; secret: string };
  approvals: ApprovalOptions;
}

export interface Bot {
  surface: Surface;
  stop(): Promise<void>;
}

/** Dials out to Slack and to the agent server. It listens on no port. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, appToken, slackApiUrl } = options.slack;
  const app = new App({
    token,
    appToken,
    socketMode: true,
    clientOptions: { slackApiUrl },
    deferInitialization: true,
  });
  await app.init();
  const slack = createSlackClient(token, slackApiUrl);
  const threads = new Threads();

  const surface = createSurface({
    url: options.agent.url,
    id: "slack",
    headers: { authorization: `Bearer ${options.agent.secret}` },
    tools: [...slackTools(slack, threads), approvalTool(app, slack, options.approvals)],
    onStatus: options.onStatus,
  });
  answerMessages(app, slack, surface, threads);

  await surface.connect();
  await app.start();
  return {
    surface,
    async stop() {
      await surface.close({ drainMs: 5000 });
      await app.stop();
    },
  };
}
