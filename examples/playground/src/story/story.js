import { createSurface } from "@surfacekit/client";
import { ask, QUESTION } from "../demo/ask.ts";
import { startBot } from "../demo/bot-process.ts";
import { sideBySide } from "../demo/compare.ts";
import { startHost } from "../demo/host.ts";
import { heading, printPairs, tell } from "./terminal.ts";
const PATIENCE_MS = 60_000;
export async function tellStory(port) {
  const controls = { policy: "projected", emitted: [], listeners: new Set() };
  let narrating = true;
  let state = "";
  heading("1. A surface registers its tools");
  let connected = next(controls, "surface.connected");
  let host = await startHost(controls, port);
  const url = `${host.origin}/ag-ui`;
  tell("server", `listens at ${url} (process ${process.pid}), with no tools configured`);
  const bot = startBot(url, (report) => {
    if (!narrating) return;
    if ("did" in report) tell("surface", `posts to ${report.did}`);
    else if (report.state !== state) tell("surface", `is ${(state = report.state)}`);
  });
  tell("surface", `starts in process ${bot.pid}`);
  await connected;
  await listTools(host);
  heading("2. The agent pushes a call that nobody asked for");
  await announce(host.scope, "Deploy 128 is live.");
  heading("3. The server restarts, and the surface comes back by itself");
  await host.stop();
  tell("server", "has stopped, and forgotten everything");
  connected = next(controls, "surface.connected");
  host = await startHost(controls, host.port);
  await connected;
  await listTools(host);
  await announce(host.scope, "The server is back.");
  heading("4. A tool is added while the stream stays open");
  let reconnects = 0;
  const count = ({ type }) => type === "surface.connected" && reconnects++;
  controls.listeners.add(count);
  const changed = next(controls, "tools.changed");
  bot.addTool();
  await changed;
  await listTools(host);
  controls.listeners.delete(count);
  tell("server", `saw ${reconnects} reconnects meanwhile`);
  heading("5. The agent's own tools are private unless exposed");
  tell("server", "exposes web_search, and shows charge_card as a progress card");
  tell("client", `asks "${QUESTION}"`);
  const received = await ask(createSurface({ url }));
  printPairs(sideBySide(controls.emitted, received));
  narrating = false;
  return { origin: host.origin, stop: () => bot.stop().then(() => host.stop()) };
}
async function listTools({ scope }) {
  const names = (await scope.listTools()).map(({ name }) => name);
  tell("server", `knows ${names.join(" and ")}`);
}
/** A run that the application starts, as a cron job or a webhook would. */
async function announce(scope, content) {
  tell("agent", `is woken with "${content}"`);
  const { messages } = await scope.run({ messages: [{ role: "system", content }] });
  const last = messages.at(-1);
  tell("agent", `says: ${last?.role === "assistant" ? last.content : "nothing"}`);
}
function next({ listeners }, type) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error(`The server never saw ${type}.`));
    listeners.add(function listener(event) {
      if (event.type !== type) return;
      listeners.delete(listener);
      clearTimeout(timer);
      resolve();
    });
  });
}
