// Streamable HTTP straight on `node:http`. A call is a request from the server to the client.
import { randomUUID } from "node:crypto";
import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Client as McpClient, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import { type EventStore, type JSONRPCMessage, Server } from "@modelcontextprotocol/server";
import { Arguments, CALLED, Result, TIMEOUT_MS, TOKEN } from "../calls/work.ts";
import type { Client, Served, Setup } from "./contender.ts";

const INFO = { name: "bench", version: "1.0.0" };

interface Session {
  readonly server: Server;
  readonly transport: NodeStreamableHTTPServerTransport;
}

export async function serve(http: HttpServer, setup: Setup): Promise<Served> {
  const { recovery, timeoutMs: timeout = TIMEOUT_MS } = setup;
  const sessions = new Map<number, Session>();
  const streaming = new Set<number>();

  async function sessionOf(index: number): Promise<Session> {
    let session = sessions.get(index);
    if (session) return session;
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      ...(recovery && { eventStore: eventStore() }),
    });
    sessions.set(index, (session = { server: new Server(INFO), transport }));
    await session.server.connect(transport);
    return session;
  }

  http.on("request", (req: IncomingMessage, res) => {
    if (req.headers.authorization !== TOKEN) return void res.writeHead(401).end();
    const index = Number(req.headers["x-user"]);
    if (req.method === "GET") streaming.add(index);
    void sessionOf(index).then(({ transport }) => transport.handleRequest(req, res));
  });

  return {
    async call(client, params) {
      const { server } = await sessionOf(client);
      return server.request({ method: `tools/${CALLED}`, params }, Result, { timeout });
    },
    ready: () => streaming.size,
  };
}

export async function connect(client: Client, { recovery }: Setup): Promise<void> {
  const mcp = new McpClient(INFO);
  for (const { name } of client.tools) {
    mcp.setRequestHandler(`tools/${name}`, { params: Arguments }, client.handler);
  }
  const transport = new StreamableHTTPClientTransport(new URL(client.origin), {
    requestInit: { headers: { authorization: TOKEN, "x-user": String(client.index) } },
    ...(recovery && {
      reconnectionOptions: {
        initialReconnectionDelay: 50,
        maxReconnectionDelay: 50,
        reconnectionDelayGrowFactor: 1,
        maxRetries: Infinity,
      },
    }),
  });
  await mcp.connect(transport);
}

/** Keeps every event, so that a stream can resume from any of them. */
function eventStore(): EventStore {
  const log: { streamId: string; message: JSONRPCMessage }[] = [];
  return {
    storeEvent: async (streamId, message) => String(log.push({ streamId, message }) - 1),
    async replayEventsAfter(lastEventId, { send }) {
      const streamId = log[Number(lastEventId)]?.streamId ?? "";
      for (let at = Number(lastEventId) + 1; at < log.length; at++) {
        const event = log[at];
        if (event?.streamId === streamId) await send(String(at), event.message);
      }
      return streamId;
    },
  };
}
