import type { Message } from "@ag-ui/core";
import type { App, webApi } from "@slack/bolt";
import { runAgent, type Surface, type SurfaceError } from "@surfacekit/client";
import type { Caller } from "./caller.ts";
import { inertMessage } from "./inert.ts";
import { threadIdOf, type Threads } from "./threads.ts";

/** Answers a mention in its thread, and whatever is said there afterwards. */
export function answerMessages(
  app: App,
  slack: webApi.WebClient,
  surface: Surface,
  threads: Threads,
): void {
  app.message(async ({ message, context }) => {
    // Edits, joins and other bots get no answer.
    const { subtype } = message;
    if (subtype !== undefined && subtype !== "file_share" && subtype !== "thread_broadcast") return;
    if ("bot_id" in message && message.bot_id) return;
    const { user, channel, ts, thread_ts: thread = ts, text = "" } = message;
    const caller = { user, channel, thread };

    if (text.includes(`<@${context.botUserId}>`)) threads.follow(caller);
    await threads.takeTurn(caller, async (history) => {
      // Slack delivers an event again when it missed the acknowledgement.
      if (history.some(({ id }) => id === ts)) return history;
      const asked: Message[] = [...history, { id: ts, role: "user", content: text }];
      const { messages, reply } = await ask(asked, caller);
      // Whatever happens to the reply, the history keeps the calls that ran.
      if (reply) await post(reply, caller).catch((error: unknown) => app.logger.error(error));
      return messages;
    });
  });

  async function ask(
    asked: Message[],
    caller: Caller,
  ): Promise<{ messages: Message[]; reply: string | undefined }> {
    try {
      const threadId = threadIdOf(caller);
      const { messages } = await runAgent(surface, { threadId, messages: asked, caller });
      const last = messages.at(-1);
      return { messages, reply: last?.role === "assistant" ? last.content : undefined };
    } catch (error) {
      app.logger.error(error);
      const { messages = asked, code } = error as SurfaceError;
      return { messages, reply: `Sorry, I could not finish that (${code}).` };
    }
  }

  function post(text: string, { channel, thread }: Caller): Promise<unknown> {
    return slack.chat.postMessage({ channel, thread_ts: thread, ...inertMessage(text) });
  }
}
