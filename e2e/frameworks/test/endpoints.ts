import { json } from "node:stream/consumers";
import type { AbstractAgent } from "@ag-ui/client";
import { createSurfaceServer, type SurfaceServer, visibility } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { listen } from "test-support/listen";
import { afterAll } from "vitest";
import { userOf } from "../src/shop.ts";

/** The URL of an AG-UI endpoint with no Surfacekit in it: every event goes out as it is. */
export async function unfiltered(agent: AbstractAgent) {
  const { origin, close } = await listen((request, response) => {
    void json(request).then((input: any) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      (agent.clone() as AbstractAgent).run(input).subscribe({
        next: (event) => response.write(`data: ${JSON.stringify(event)}\n\n`),
        error: (error) => response.destroy(error),
        complete: () => response.end(),
      });
    });
  });
  afterAll(close);
  return origin;
}

/** The URL of a Surfacekit server. */
export async function served(server: SurfaceServer) {
  const { origin, close } = await listen(toNodeHandler(server));
  afterAll(() => server.close().then(close));
  return `${origin}/ag-ui`;
}

/** One agent at two URLs: as it is, and behind the policy that the servers in src have. */
export async function bothWays(agent: AbstractAgent) {
  const server = createSurfaceServer({
    authenticate: userOf,
    agent,
    visibility: visibility().exposeTool("web_search").describeInterrupts("Approve the refund?"),
  });
  return { unfiltered: await unfiltered(agent), filtered: await served(server) };
}
