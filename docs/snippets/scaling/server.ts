import { redisStore } from "@surfacekit/redis";
import { createSurfaceServer } from "@surfacekit/server";

export const server = createSurfaceServer({
  authenticate: (request) => (request.headers.get("authorization") === "Bearer dev" ? "me" : null),
  store: redisStore({ url: "redis://127.0.0.1:6379" }),
});

// Surfaces move to the other instances at once. Runs and calls begun here get 20 s to finish.
process.once("SIGTERM", () => void server.close({ drainMs: 20_000 }).then(() => process.exit()));
