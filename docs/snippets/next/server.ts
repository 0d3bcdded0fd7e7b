import { globalStore } from "@surfacekit/next";
import { createSurfaceServer } from "@surfacekit/server";
import { currentUser } from "./session";

export const server = createSurfaceServer({
  authenticate: currentUser,
  store: globalStore(),
});
