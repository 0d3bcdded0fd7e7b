import { globalStore } from "@surfacekit/next";
import { createSurfaceServer, type SurfaceServer } from "@surfacekit/server";
import { scriptedAgent } from "./agent.ts";
import { currentUser } from "./session.ts";

export const server: SurfaceServer = createSurfaceServer({
  authenticate: currentUser,
  agent: scriptedAgent((principal) => server.for(principal)),
  // One registry for the route and the server actions, which also outlives an edit.
  store: globalStore(),
});
