import { createSurfaceServer, visibility } from "@surfacekit/server";
import { agent, userIdOf } from "./app.ts";

export const server = createSurfaceServer({
  authenticate: userIdOf,
  // Any AG-UI agent. It finds "notify" in its tools.
  agent,
  // The agent's other tools never cross the wire.
  visibility: visibility().exposeTool("web_search"),
});

// Call a client at any time, with no run under way.
export async function onDeploy(user: string): Promise<void> {
  await server.for(user).callTool("notify", {
    text: "Your deploy is live",
  });
}
