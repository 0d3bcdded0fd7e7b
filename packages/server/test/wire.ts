import { serveForTest } from "test-support/serve";
import { readStream } from "test-support/sse";
import { createSurfaceServer, type ServerEvent, type SurfaceServerOptions } from "../src/index.ts";
import { toNodeHandler } from "../src/node.ts";

export const tool = (name: string, more = {}) => ({
  name,
  description: `The tool ${name}`,
  parameters: { type: "object", properties: {} },
  ...more,
});

export type Start = typeof startServer;

/** A server on a real socket for the length of a test. The principal is the `x-user` header. */
export async function startServer(options: Partial<SurfaceServerOptions> = {}) {
  const events: ServerEvent[] = [];
  const errors: unknown[] = [];
  const server = createSurfaceServer({
    authenticate: (request) => request.headers.get("x-user"),
    onEvent: (event) => events.push(event),
    onError: (error) => errors.push(error),
    ...options,
  });
  const { origin, port } = await serveForTest(server, toNodeHandler(server));
  const url = `${origin}/ag-ui`;
  const peer = (query: Record<string, string> = {}, user = "bot") => wirePeer(url, query, user);
  return { server, bot: server.for("bot"), url, port, events, errors, peer };
}

/** A surface that speaks the wire protocol with nothing but `fetch`. */
function wirePeer(url: string, query: Record<string, string>, user: string) {
  const send = (method: string, path: string, body?: unknown, headers = {}) =>
    fetch(`${url}${path}?${new URLSearchParams(query).toString()}`, {
      method,
      headers: { "x-user": user, ...headers },
      ...(body === undefined ? {} : { body: isRaw(body) ? body : JSON.stringify(body) }),
    });
  const peer = {
    send,
    register: (names: (string | object)[], headers = {}) => {
      const tools = names.map((name) => (typeof name === "string" ? tool(name) : name));
      return send("POST", "/tools", { tools }, headers);
    },
    async subscribe(headers = {}) {
      const stream = readStream(await send("GET", "/events", undefined, headers));
      const ack = await stream.next("SURFACE_CONNECTED");
      async function nextCall() {
        const start = await stream.next("TOOL_CALL_START");
        const { delta } = await stream.next();
        const end = await stream.next();
        return { id: start.toolCallId, start, args: JSON.parse(delta), eventId: end.$id };
      }
      return Object.assign(stream, { ack, nextCall });
    },
    async join(names: (string | object)[]) {
      await peer.register(names);
      return await peer.subscribe();
    },
    async answer(toolCallId: string, content = "done", more = {}) {
      const result = { id: `r-${toolCallId}`, role: "tool", toolCallId, content, ...more };
      return await (await send("POST", "/results", { results: [result] })).json();
    },
  };
  return peer;
}

const isRaw = (body: unknown): body is string | Uint8Array<ArrayBuffer> =>
  typeof body === "string" || body instanceof Uint8Array;
