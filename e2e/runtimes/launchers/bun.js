import { app } from "../app.ts";

// A check's own request is silent until it ends.
console.log(Bun.serve({ hostname: "127.0.0.1", port: 0, idleTimeout: 60, fetch: app }).port);
