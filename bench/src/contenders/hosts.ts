import type { RequestListener } from "node:http";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { SurfaceServer } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import type { Setup } from "./contender.ts";

type Host = (server: SurfaceServer) => Promise<RequestListener>;

/** Stated here, since importing Next's own types changes those of `process.env` for all files. */
type Next = (options: object) => {
  prepare(): Promise<void>;
  getRequestHandler(): RequestListener;
};

export const NEXT_APP = fileURLToPath(new URL("../../next-app", import.meta.url));

export const hosts: Record<NonNullable<Setup["host"]>, Host> = {
  node: async (server) => toNodeHandler(server),

  async express(server) {
    const { default: express } = await import("express");
    const { toExpressHandler } = await import("@surfacekit/express");
    return express().use("/ag-ui", toExpressHandler(server));
  },

  async hono(server) {
    const { Hono } = await import("hono");
    const { getRequestListener } = await import("@hono/node-server");
    const { toHonoApp } = await import("@surfacekit/hono");
    const listener = getRequestListener(new Hono().route("/ag-ui", toHonoApp(server)).fetch);
    return (req, res) => void listener(req, res);
  },

  /** The production build of `next-app`, whose route finds the server on `globalThis`. */
  async next(server) {
    Object.assign(globalThis, { benchServer: server });
    const next: Next = createRequire(import.meta.url)("next");
    const app = next({ dir: NEXT_APP, dev: false, quiet: true });
    await app.prepare();
    return app.getRequestHandler();
  },
};
