// A user's program. The tests copy it beside an install, compile it and run it there.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { EventType } from "@ag-ui/core";
import { createSurface, defineTool, runAgent, SurfaceError } from "@surfacekit/client";
import { createSurfaceServer, SurfaceError as ServerError, visibility } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import * as z from "zod";

const server = createSurfaceServer({
  authenticate: (request) => request.headers.get("authorization"),
  visibility: visibility().exposeTool("web_search"),
  async *agent({ threadId, runId }) {
    yield { type: EventType.RUN_STARTED, threadId, runId };
    for (const name of ["web_search", "lookup_customer"]) {
      const toolCallId = `${name}-call`;
      yield { type: EventType.TOOL_CALL_CHUNK, toolCallId, toolCallName: name, delta: "{}" };
      yield { type: EventType.TOOL_CALL_RESULT, toolCallId, messageId: name, content: name };
    }
    yield { type: EventType.RUN_FINISHED, threadId, runId };
  },
});
const http = createServer(toNodeHandler(server)).listen(0, "127.0.0.1");
await once(http, "listening");

const double = defineTool({
  name: "math.double",
  description: "Doubles a number",
  parameters: z.object({ n: z.number() }),
  execute({ n }) {
    // @ts-expect-error The arguments are typed by the schema.
    assert.equal(n.toUpperCase, undefined);
    return n * 2;
  },
});
const surface = createSurface({
  url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/ag-ui`,
  headers: { authorization: "bot" },
  tools: [double],
});
globalThis.fetch = () => assert.fail("On Node, the client uses node:http.");
await surface.connect();

const bot = server.for("bot");
assert.equal((await bot.callTool("math.double", { n: 21 })).content, "42");
await assert.rejects(bot.callTool("math.double", {}), { code: "invalid_arguments" });
assert.equal(SurfaceError, ServerError);

let wire = "";
await runAgent(surface, {
  messages: [{ id: "1", role: "user", content: "Hi" }],
  onEvent: (event) => (wire += JSON.stringify(event)),
});
assert.match(wire, /web_search/);
assert.doesNotMatch(wire, /lookup_customer/);

await surface.close();
await server.close();
http.close();
console.log("done");
