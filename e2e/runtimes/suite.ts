// The checks, in standard web APIs alone. Client and server both run on the runtime under test,
// and talk over its own HTTP server.
import { EventType } from "@ag-ui/core";
import {
  createSurface,
  defineTool,
  runAgent,
  type Surface,
  type SurfaceError,
  type SurfaceTool,
} from "@surfacekit/client";
import type { Scope, SurfaceServerOptions } from "@surfacekit/server";
import * as z from "zod";

export interface Context {
  url: string;
  /** Starts a server at `url`, in place of any earlier one. */
  serve: (options?: Partial<SurfaceServerOptions>) => Promise<Scope>;
  /** Something to close when the check ends. */
  own: (surface: Surface) => Surface;
}

function same(actual: unknown, expected: unknown) {
  const [left, right] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (left !== right)
    throw new Error(`Expected ${right?.slice(0, 500)}, got ${left?.slice(0, 500)}`);
}

async function until(condition: () => unknown) {
  const deadline = Date.now() + 20_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Still false: ${String(condition)}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

const codeOf = (outcome: Promise<unknown>) => outcome.catch((error: SurfaceError) => error.code);
const tool = (name: string, execute: SurfaceTool["execute"]) => ({
  name,
  description: "",
  execute,
});
const echo = defineTool({
  name: "text.echo",
  description: "",
  parameters: z.object({ text: z.string() }),
  execute: ({ text }) => text,
});

async function connect({ url, own }: Context, ...tools: SurfaceTool[]) {
  const surface = own(createSurface({ url, tools }));
  await surface.connect();
  return surface;
}

export const checks: Record<string, (context: Context) => Promise<void>> = {
  async "pushed calls are validated, executed and answered"(context) {
    const bot = await context.serve();
    await connect(context, echo);
    const texts = ["日本語🙂".repeat(100_000), ...Array.from({ length: 50 }, (_, i) => `${i}`)];

    const results = await Promise.all(texts.map((text) => bot.callTool("text.echo", { text })));

    same(
      results.map(({ content }) => content),
      texts,
    );
    same(await codeOf(bot.callTool("text.echo", { text: 1 })), "invalid_arguments");
  },

  async "tools are reloaded, and closing withdraws them"(context) {
    const bot = await context.serve();
    const surface = await connect(context, echo);

    await surface.setTools([tool("new", () => "here")]);
    same((await bot.callTool("new")).content, "here");

    await surface.close();
    await until(async () => (await bot.listTools()).length === 0);
  },

  async "a cancellation reaches the handler"(context) {
    const bot = await context.serve();
    const controller = new AbortController();
    let seen: AbortSignal | undefined;
    await connect(
      context,
      tool("wait", (_, { signal }) => {
        seen = signal;
        controller.abort();
        return new Promise(() => {});
      }),
    );

    same(await codeOf(bot.callTool("wait", {}, { signal: controller.signal })), "cancelled");
    await until(() => seen?.aborted);
  },

  async "a call that outlasts several streams runs once"(context) {
    let [streams, runs] = [0, 0];
    const bot = await context.serve({
      timing: { maxStreamMs: 100 },
      authenticate: ({ method }) => (method === "GET" && streams++, "bot"),
    });
    await connect(
      context,
      tool("slow", async () => {
        const before = streams;
        runs++;
        await until(() => streams > before + 2);
      }),
    );

    await bot.callTool("slow");

    same(runs, 1);
  },

  async "a surface comes back after a restart"(context) {
    await context.serve();
    await connect(context, echo);

    const bot = await context.serve();

    await until(async () => (await bot.listTools()).length === 1);
    same((await bot.callTool("text.echo", { text: "back" })).content, "back");
  },

  async "a dropped stream is noticed, and its registration expires"({ url, serve }) {
    const bot = await serve({ timing: { heartbeatMs: 50, graceMs: 50 } });
    const controller = new AbortController();
    const { body } = await fetch(`${url}/events`, { signal: controller.signal });
    const { value } = await body!.getReader().read();
    same(new TextDecoder().decode(value).includes("SURFACE_CONNECTED"), true);

    controller.abort();

    await until(async () => (await bot.listSurfaces()).length === 0);
  },

  async "a refused surface stops with the reason"(context) {
    await context.serve({ authenticate: () => null });

    same(await codeOf(connect(context)), "unauthenticated");
  },

  async "a run hides a private call, remembers it, and executes an inline one"({
    url,
    serve,
    own,
  }) {
    let remembered: unknown[] = [];
    await serve({
      async *agent({ threadId, runId, messages, tools }) {
        remembered = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
        yield { type: EventType.RUN_STARTED, threadId, runId };
        if (remembered.length === 0) {
          const type = EventType.TOOL_CALL_CHUNK;
          yield { type, toolCallId: "secret-1", toolCallName: "secret_lookup", delta: "{}" };
          yield {
            type: EventType.TOOL_CALL_RESULT,
            toolCallId: "secret-1",
            messageId: "r",
            content: "secret",
          };
          yield { type, toolCallId: "2", toolCallName: tools[0].name, delta: '{"text":"public"}' };
        }
        yield { type: EventType.RUN_FINISHED, threadId, runId };
      },
    });
    let wire = "";

    await runAgent(own(createSurface({ url, tools: [echo] })), {
      messages: [{ id: "1", role: "user", content: "Hi" }],
      onEvent: (event) => (wire += JSON.stringify(event)),
    });

    same([wire.includes("text.echo"), wire.includes("secret")], [true, false]);
    same(remembered, ["secret", "public"]);
  },
};
