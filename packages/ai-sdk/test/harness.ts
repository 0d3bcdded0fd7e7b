import { createSurface, defineTool } from "@surfacekit/client";
import { createSurfaceServer, type SurfaceServerOptions } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { simulateReadableStream } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { serveForTest } from "test-support/serve";
import { onTestFinished, vi } from "vitest";
import * as z from "zod";

export const text = (delta: string, id = "t") => [
  { type: "text-start", id },
  { type: "text-delta", id, delta },
  { type: "text-end", id },
];

/** A call as most providers stream it. */
export function toolCall(toolCallId: string, toolName: string, args: unknown = {}, more = {}) {
  const input = typeof args === "string" ? args : JSON.stringify(args);
  return [
    { type: "tool-input-start", id: toolCallId, toolName },
    { type: "tool-input-delta", id: toolCallId, delta: input },
    { type: "tool-input-end", id: toolCallId },
    { type: "tool-call", toolCallId, toolName, input, ...more },
  ];
}

export const finish = (unified: string) => ({
  type: "finish",
  finishReason: { unified, raw: unified },
  usage: { inputTokens: { total: 10 }, outputTokens: { total: 3 } },
});

/** A model that streams one reply each time it is called, and then says "Done". */
export function modelOf(...replies: any[][]) {
  let asked = 0;
  return new MockLanguageModelV4({
    async doStream() {
      const reply = replies[asked++] ?? text("Done");
      const reason = reply.some(({ type }) => type === "tool-call") ? "tool-calls" : "stop";
      const chunks = reply.at(-1)?.type === "finish" ? reply : [...reply, finish(reason)];
      const delays = { initialDelayInMs: null, chunkDelayInMs: null };
      return { stream: simulateReadableStream({ chunks, ...delays }) };
    },
  });
}

/** The parts of this type in the prompt that a model was last given. */
export const lastPrompt = (model: MockLanguageModelV4, type: string): any[] =>
  model.doStreamCalls
    .at(-1)!
    .prompt.flatMap((message): any => message.content)
    .filter((part) => part.type === type);

export const messages = [{ id: "u1", role: "user" as const, content: "Hello" }];

/** A server on a real socket, for the principal `bot`. */
export async function startServer(options: Partial<SurfaceServerOptions> = {}) {
  const errors: unknown[] = [];
  const server = createSurfaceServer({
    authenticate: () => "bot",
    onError: (error) => errors.push(error),
    ...options,
  });
  const { origin } = await serveForTest(server, toNodeHandler(server));
  return { server, bot: server.for("bot"), url: `${origin}/ag-ui`, errors };
}

/** A surface with `slack.sendMessage`, not yet connected. */
export function slackSurface(url: string) {
  const post = vi.fn((_args: unknown, _caller: unknown): unknown => "posted");
  const send = defineTool({
    name: "slack.sendMessage",
    description: "Post to a channel",
    parameters: z.object({ text: z.string() }),
    execute: (args, { caller }) => post(args, caller),
  });
  const surface = createSurface({ url, tools: [send] });
  onTestFinished(() => surface.close());
  return { surface, post };
}
