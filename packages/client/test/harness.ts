import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { frame } from "@surfacekit/core";
import { createSurfaceServer, type SurfaceServerOptions } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { listen } from "test-support/listen";
import { onTestFinished } from "vitest";
import {
  createSurface,
  defineTool,
  type SurfaceOptions,
  type SurfaceStatus,
  type ToolContext,
  type ToolDefinition,
} from "../src/index.ts";

export const TRANSPORTS = [
  { transport: "node:http", fetch: undefined },
  { transport: "fetch", fetch },
];

export const tool = (name: string, execute: ToolDefinition["execute"] = () => name, rest = {}) =>
  defineTool({ name, description: name, execute, ...rest });

/** A tool whose calls wait until the test lets them finish. */
export function heldTool(name = "held", rest = {}) {
  const { promise, resolve: finish } = Promise.withResolvers<string>();
  const calls: ToolContext[] = [];
  return { calls, finish, tool: tool(name, (_, context) => (calls.push(context), promise), rest) };
}

/** A surface that records its statuses, and closes with the test. */
export function surfaceFor(options: SurfaceOptions) {
  const statuses: SurfaceStatus[] = [];
  const surface = createSurface({ onStatus: (status) => statuses.push(status), ...options });
  onTestFinished(() => surface.close());
  return Object.assign(surface, { statuses });
}

export interface Seen {
  /** Such as `POST /tools`. */
  route: string;
  /** Which request to this route it is, from 1. */
  nth: number;
  query: URLSearchParams;
  request: IncomingMessage;
  response: ServerResponse;
  /** Hands the request to the real server. */
  pass: () => void;
}

/** The real server on loopback, behind a function that may mishandle any request. */
export async function serve(
  options: Partial<SurfaceServerOptions> = {},
  intercept: (seen: Seen) => unknown = ({ pass }) => pass(),
) {
  const start = () => createSurfaceServer({ authenticate: () => "bot", ...options });
  let server = start();
  const requests: Seen[] = [];
  const to = (route: string) => requests.filter((seen) => seen.route === route);
  const { origin, http, close } = await listen((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url!, "http://localhost");
    const route = `${request.method} ${pathname.replace("/ag-ui", "") || "/"}`;
    const pass = () => toNodeHandler(server)(request, response);
    const seen = { route, nth: to(route).length + 1, query, request, response, pass };
    requests.push(seen);
    intercept(seen);
  });
  onTestFinished(async () => {
    await close();
    await server.close({ drainMs: 0 });
  });
  return {
    url: `${origin}/ag-ui`,
    requests,
    to,
    get bot() {
      return server.for("bot");
    },
    toolNames: async () => (await server.for("bot").listTools()).map(({ name }) => name),
    cut: () => http.closeAllConnections(),
    stopListening: close,
    async restart() {
      const old = server;
      server = start();
      http.closeAllConnections();
      await old.close({ drainMs: 0 });
    },
  };
}

/** A server whose streams the test writes by hand. */
export async function scripted(onStream: (seen: Seen) => unknown) {
  const batches: any[][] = [];
  const server = await serve({}, async (seen) => {
    if (seen.route === "GET /events") return onStream(seen);
    const body = await text(seen.request).catch(() => "");
    if (seen.route === "POST /results" && body) batches.push(JSON.parse(body).results);
    return seen.response.end(JSON.stringify({ etag: '"tag"', registered: [], unknown: [] }));
  });
  return Object.assign(server, { batches });
}

export const ack = (rest = {}) =>
  frame({ type: "SURFACE_CONNECTED", etag: '"tag"', pendingToolCallIds: [], ...rest });

export const callFrames = (toolCallId: string, toolCallName: string, delta = "{}") =>
  frame({ type: "TOOL_CALL_START", toolCallId, toolCallName }) +
  frame({ type: "TOOL_CALL_ARGS", toolCallId, delta }) +
  `id: event-${toolCallId}\n${frame({ type: "TOOL_CALL_END", toolCallId })}`;
