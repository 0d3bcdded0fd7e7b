import { fork } from "node:child_process";
import { once } from "node:events";
export function startBot(url, onReport) {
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
