import { server } from "../your-app.ts";

const { calls } = await server.for("slack-bot").run({
  messages: [{ role: "user", content: "Post the daily summary." }],
  caller: { channel: "C0123" },
  requireTools: ["slack.sendMessage"],
  signal: AbortSignal.timeout(120_000),
});

for (const { name, error } of calls) {
  if (error) console.warn(name, error.code, error.mayHaveRun);
}
