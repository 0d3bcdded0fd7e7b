import { fork } from "node:child_process";
import { once } from "node:events";
import type { BotReport } from "./bot.ts";

export interface BotProcess {
  readonly pid: number | undefined;
  addTool(): void;
  stop(): Promise<void>;
}

export function startBot(url: string, onReport: (report: BotReport) => void): BotProcess {
  const child = fork(new URL("bot.ts", import.meta.url), [url]).on("message", onReport);
  const exited = once(child, "exit");
  return {
    pid: child.pid,
    addTool: () => void child.send("add a tool"),
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
