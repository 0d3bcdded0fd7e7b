import type { Server } from "node:http";
import { createSurface, defineTool } from "@surfacekit/client";
import { createSurfaceServer, type ServerEvent } from "@surfacekit/server";
import { Arguments, CALLED, TOKEN } from "../calls/work.ts";
import type { Client, Served, Setup } from "./contender.ts";
import { hosts } from "./hosts.ts";

// Each client is a user of its own, as browser tabs are.
const principalOf = (index: number): string => `user-${index}`;

export async function serve(http: Server, setup: Setup): Promise<Served> {
  const { host = "node", redisUrl } = setup;
  let connected = 0;
  const server = createSurfaceServer({
    authenticate: ({ headers }) =>
      headers.get("authorization") === TOKEN ? headers.get("x-user") : null,
    ...(redisUrl && { store: (await import("@surfacekit/redis")).redisStore({ url: redisUrl }) }),
    onEvent({ type }: ServerEvent) {
      if (type === "surface.connected") connected++;
      else if (type === "surface.disconnected") connected--;
    },
  });
  http.on("request", await hosts[host](server));
  return {
    async call(client, args) {
      const { content } = await server.for(principalOf(client)).callTool(CALLED, args);
      return JSON.parse(content as string);
    },
    ready: () => connected,
  };
}

export async function connect(client: Client, setup: Setup): Promise<void> {
  const { origin, index, tools, handler } = client;
  await createSurface({
    url: `${origin}/ag-ui`,
    headers: { authorization: TOKEN, "x-user": principalOf(index) },
    tools: tools.map((spec) => defineTool({ ...spec, parameters: Arguments, execute: handler })),
    ...(setup.fetch && { fetch }),
  }).connect();
}
