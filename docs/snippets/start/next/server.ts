import { globalStore } from "@surfacekit/next";
import { createSurfaceServer } from "@surfacekit/server";

export const server = createSurfaceServer({
  authenticate: (request) => (request.headers.get("authorization") === "Bearer dev" ? "me" : null),
  store: globalStore(),
});
