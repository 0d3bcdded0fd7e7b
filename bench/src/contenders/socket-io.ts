// WebSocket only, with `bufferutil`, and no compression: the set-up that its docs give for speed.
import type { Server as HttpServer } from "node:http";
import { createAdapter } from "@socket.io/redis-adapter";
import { createClient } from "redis";
import { Server, type Socket } from "socket.io";
import { io } from "socket.io-client";
import * as z from "zod";
import { Arguments, CALLED, type Result, TIMEOUT_MS, TOKEN } from "../calls/work.ts";
import type { Client, Served, Setup } from "./contender.ts";

export async function serve(http: HttpServer, setup: Setup): Promise<Served> {
  const { redisUrl, recovery, timeoutMs = TIMEOUT_MS } = setup;
  const server = new Server(http, {
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: 32 * 2 ** 20,
    ...(recovery && { connectionStateRecovery: {} }),
  });
  if (redisUrl) {
    const open = (): Promise<unknown> => createClient({ url: redisUrl }).connect();
    server.adapter(createAdapter(await open(), await open()));
  }
  const sockets = new Map<number, Socket>();
  let connected = 0;

  // Its docs suggest dropping the first request, to save memory.
  server.engine.on("connection", (raw) => (raw.request = null));
  server.use(({ handshake }, next) =>
    next(handshake.auth.token === TOKEN ? undefined : new Error("unauthenticated")),
  );
  server.on("connection", (socket) => {
    const { index } = socket.handshake.auth;
    sockets.set(index, socket);
    if (redisUrl) void socket.join(`user-${index}`);
    socket.on("register", (tools: unknown, done: () => void) => {
      socket.data.tools = tools;
      connected++;
      socket.once("disconnect", () => connected--);
      done();
    });
  });

  return {
    async call(client, args): Promise<Result> {
      if (!redisUrl) return sockets.get(client)?.timeout(timeoutMs).emitWithAck(CALLED, args);
      const room = server.to(`user-${client}`).timeout(timeoutMs);
      return (await room.emitWithAck(CALLED, args))[0];
    },
    ready: () => connected,
  };
}

export function connect({ origin, index, tools, handler }: Client): Promise<void> {
  const socket = io(origin, {
    transports: ["websocket"],
    forceNew: true,
    auth: { token: TOKEN, index },
    // As prompt as Surfacekit's first retry, where its default is a second.
    reconnectionDelay: 50,
  });
  const manifest = tools.map((spec) => ({ ...spec, parameters: z.toJSONSchema(Arguments) }));
  for (const { name } of tools) {
    socket.on(name, (args: unknown, answer: (result: Result) => void) => {
      answer(handler(Arguments.parse(args)));
    });
  }
  return new Promise((resolve) => {
    socket.on("connect", () => socket.emit("register", manifest, resolve));
  });
}
