import { EventEmitter, once } from "node:events";
import { createSurface } from "@surfacekit/client";
import type { Scope } from "@surfacekit/server";
import { ask, QUESTION } from "../demo/ask.ts";
import { startBot } from "../demo/bot-process.ts";
import { sideBySide } from "../demo/compare.ts";
import type { Controls } from "../demo/server.ts";
import { type Host, startHost } from "../web/host.ts";
import { heading, printPairs, tell } from "./terminal.ts";

/** What is left running when the story has been told. */
export interface Stage {
  readonly origin: string;
  stop(): Promise<void>;
}

const PATIENCE_MS = 60_000;

export async function tellStory(port: number): Promise<Stage> {
  const controls: Controls = { policy: "projected", emitted: [], listeners: new Set() };
  let narrating = true;
  let state = "";
  const happenings = new EventEmitter();
  const next = (name: string): Promise<unknown> =>
    once(happenings, name, { signal: AbortSignal.timeout(PATIENCE_MS) });
  controls.listeners.add(({ type }) => happenings.emit(type));

  heading("1. A surface registers its tools");
  let host = await startHost(controls, port);
  const url = `${host.origin}/ag-ui`;
  tell("server", `listens at ${url} (process ${process.pid}), with no tools configured`);
  const bot = startBot(url, (report) => {
    if (!narrating) return;
    if ("did" in report) tell("surface", `posts to ${report.did}`);
    else if (report.state !== state) {
      tell("surface", `is ${(state = report.state)}`);
      happenings.emit(state);
    }
  });
  tell("surface", `starts in process ${bot.pid}`);
  await next("connected");
  await listTools(host);

  heading("2. The agent pushes a call that nobody asked for");
  await announce(host.scope, "Deploy 128 is live.");

  heading("3. The server restarts, and the surface comes back by itself");
  await host.stop();
  tell("server", "has stopped, and forgotten everything");
  const connected = next("connected");
  host = await startHost(controls, host.port);
  await connected;
  await listTools(host);
  await announce(host.scope, "The server is back.");

  heading("4. A tool is added while the stream stays open");
  let reconnects = 0;
  happenings.on("surface.connected", () => reconnects++);
  bot.addTool();
  await next("tools.changed");
  await listTools(host);
  tell("server", `saw ${reconnects} reconnects meanwhile`);

  heading("5. The agent's own tools are private unless exposed");
  tell("server", "exposes web_search, and shows charge_card as a progress card");
  tell("client", `asks "${QUESTION}"`);
  const received = await ask(createSurface({ url }));
  printPairs(sideBySide(controls.emitted, received));

  narrating = false;
  return { origin: host.origin, stop: () => bot.stop().then(() => host.stop()) };
}

async function listTools({ scope }: Host): Promise<void> {
  const names = (await scope.listTools()).map(({ name }) => name);
  tell("server", `knows ${names.join(" and ")}`);
}

/** A run that the application starts, as a cron job or a webhook would. */
async function announce(scope: Scope, content: string): Promise<void> {
  tell("agent", `is woken with "${content}"`);
  const { messages } = await scope.run({ messages: [{ role: "system", content }] });
  const last = messages.at(-1);
  tell("agent", `says: ${last?.role === "assistant" ? last.content : "nothing"}`);
}
