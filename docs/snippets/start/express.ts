import { toExpressHandler } from "@surfacekit/express";
import { createSurfaceServer } from "@surfacekit/server";
import express from "express";

const server = createSurfaceServer({
  authenticate: (request) => (request.headers.get("authorization") === "Bearer dev" ? "me" : null),
});

const app = express();
app.use("/ag-ui", toExpressHandler(server));
app.post("/hello", async (_req, res) => {
  const { content } = await server.for("me").callTool("greet", { name: "world" });
  res.json(content);
});
app.listen(3000, "127.0.0.1");
