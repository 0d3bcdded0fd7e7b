import { serve } from "@hono/node-server";
import { toHonoApp } from "@surfacekit/hono";
import { createSurfaceServer } from "@surfacekit/server";
import { Hono } from "hono";

const server = createSurfaceServer({
  authenticate: (request) => (request.headers.get("authorization") === "Bearer dev" ? "me" : null),
});

const app = new Hono();
app.route("/ag-ui", toHonoApp(server));
app.post("/hello", async (c) => {
  const { content } = await server.for("me").callTool("greet", { name: "world" });
  return c.json(content);
});
serve({ fetch: app.fetch, port: 3000, hostname: "127.0.0.1" });
