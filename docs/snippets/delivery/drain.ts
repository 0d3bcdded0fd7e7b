import type { Server } from "node:http";
import type { SurfaceServer } from "@surfacekit/server";

export async function shutDown(server: SurfaceServer, http: Server): Promise<void> {
  // In this order: results arrive as new requests while the server drains.
  await server.close({ drainMs: 20_000 });
  http.close();
}
