import { getRequestListener } from "@hono/node-server";
import { toExpressHandler } from "@surfacekit/express";
import { toHonoApp } from "@surfacekit/hono";
import { toNodeHandler } from "@surfacekit/server/node";
import compression from "compression";
import express from "express";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { afterAll, beforeAll, describe } from "vitest";
import { adapterContract } from "./contract.ts";
import { type Host, localHost } from "./hosts.ts";

const hosts: Record<string, () => Promise<Host>> = {
  "node:http": () => localHost(toNodeHandler),
  Express: () => localHost((server) => express().use("/ag-ui", toExpressHandler(server))),
  "Express behind compression() and express.json()": () =>
    localHost((server) =>
      express()
        .use(compression({ threshold: 0 }), express.json())
        .use("/ag-ui", toExpressHandler(server)),
    ),
  "Express in a nested router": () =>
    localHost((server) => {
      const team = express.Router().use("/tools", toExpressHandler(server));
      return express().use("/teams/:team", team);
    }, "/teams/zo%C3%AB/tools"),
  Hono: () =>
    localHost((server) => getRequestListener(new Hono().route("/ag-ui", toHonoApp(server)).fetch)),
  "Hono in a nested app, behind compress()": () =>
    localHost((server) => {
      const team = new Hono().route("/tools", toHonoApp(server));
      return getRequestListener(new Hono().use(compress()).route("/teams/:team", team).fetch);
    }, "/teams/zo%C3%AB/tools"),
};

describe.each(Object.entries(hosts))("%s", (_name, start) => {
  let host: Host;
  beforeAll(async () => void (host = await start()));
  afterAll(() => host.close());
  adapterContract(() => host);
});
