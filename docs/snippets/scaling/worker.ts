import { redisStore } from "@surfacekit/redis";
import { createSurfaceServer } from "@surfacekit/server";

const worker = createSurfaceServer({
  authenticate: () => null, // it serves no requests
  store: redisStore({ url: "redis://127.0.0.1:6379" }),
});

await worker.for("slack-bot").callTool("slack.sendMessage", { channel: "ops", text: "Done" });
await worker.close();
