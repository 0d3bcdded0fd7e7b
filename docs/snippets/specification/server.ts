import { createServer } from "node:http";
import { createSurfaceServer, type SurfaceServer } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";

const server: SurfaceServer = createSurfaceServer({
  authenticate: ({ headers }) => (headers.get("authorization") === "Bearer demo" ? "demo" : null),
  onEvent(event) {
    if (event.type !== "surface.connected") return;
    const call = server.for(event.principal).callTool("clock.now", { zone: "UTC" });
    call.then(({ content }) => console.log("The time is", content), console.error);
  },
});

createServer(toNodeHandler(server)).listen(Number(process.env.PORT ?? 3000), "127.0.0.1");
