import type { Server, ServerResponse } from "node:http";
import { createSurface, defineTool } from "@surfacekit/client";
import { createSurfaceServer, type Scope } from "@surfacekit/server";
import { Arguments, CALLED, TOKEN } from "../calls/work.ts";
import type { Client, Served, Setup } from "./contender.ts";
import { hosts } from "./hosts.ts";

// Each client is a user of its own, as browser tabs are.
const principalOf = (index: number): string => `user-${index}`;

export async function serve(http: Server, setup: Setup): Promise<Served> {
  const { host = "node", redisUrl } = setup;
  const server = createSurfaceServer({
    authenticate: ({ headers }) =>
      headers.get("authorization") === TOKEN ? headers.get("x-user") : null,
    ...(redisUrl && { store: (await import("@surfacekit/redis")).redisStore({ url: redisUrl }) }),
  });
  http.on("request", await hosts[host](server));

  const streams = new Set<ServerResponse>();
  function forget(this: ServerResponse): void {
    streams.delete(this);
  }
  http.on("request", ({ method }, res) => method === "GET" && streams.add(res.on("close", forget)));

  const scopes: Scope[] = [];
  return {
    async call(client, args) {
      const scope = (scopes[client] ??= server.for(principalOf(client)));
      return JSON.parse((await scope.callTool(CALLED, args)).content as string);
    },
    ready: () => [...streams].filter(({ headersSent }) => headersSent).length,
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
