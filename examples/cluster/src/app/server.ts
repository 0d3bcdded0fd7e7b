// One instance. Its `store` is what it shares with the others.
import { createServer } from "node:http";
import { redisStore } from "@surfacekit/redis";
import { createSurfaceServer } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { z } from "zod";
import { orderAgent } from "./agent.ts";

const { NAME, PORT, REDIS_URL, TOKEN } = z
  .object({ NAME: z.string(), PORT: z.coerce.number(), REDIS_URL: z.string(), TOKEN: z.string() })
  .parse(process.env);

const server = createSurfaceServer({
  authenticate: (request) =>
    request.headers.get("authorization") === `Bearer ${TOKEN}` ? "demo" : null,
  store: redisStore({ url: REDIS_URL }),
  agent: orderAgent(NAME),
  onEvent: ({ type }) => type === "surface.connected" && process.send?.("streaming"),
});

const http = createServer(toNodeHandler(server));
http.listen(PORT, "127.0.0.1", () => process.send?.("ready"));

async function shutDown(): Promise<void> {
  // First, so that nginx turns to the others. Any of them can take the results that are due here.
  http.close();
  await server.close({ drainMs: 5000 });
  process.exit();
}

for (const end of ["SIGTERM", "disconnect"]) process.once(end, () => void shutDown());
