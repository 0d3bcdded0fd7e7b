import { gzipSync } from "node:zlib";
import { toExpressHandler } from "@surfacekit/express";
import type { SurfaceServerOptions } from "@surfacekit/server";
import express, { type RequestHandler } from "express";
import { expect, onTestFinished, test } from "vitest";
import { localHost } from "./hosts.ts";
import { JSON_TYPE, manifest, problemOf, visit } from "./peers.ts";

async function behind(middleware: RequestHandler[], options?: Partial<SurfaceServerOptions>) {
  const host = await localHost(
    (server) => express().use(middleware).use("/ag-ui", toExpressHandler(server)),
    "/ag-ui",
    options,
  );
  onTestFinished(() => host.close());
  return { ...visit(host), host };
}

const FORM_TYPE = { "content-type": "application/x-www-form-urlencoded" };
const forbid: RequestHandler = (_req, _res, next) => next({ status: 403 });

test("gives authenticate the req that middleware has prepared", async () => {
  const signIn: RequestHandler = (req, _res, next) => {
    Object.assign(req, { user: "ada" });
    next();
  };
  const { send, host } = await behind([signIn], { authenticate: (_, req: any) => req.user });
  await send("POST", "/tools", manifest("a"));
  expect(await host.for("ada").listSurfaces()).toHaveLength(1);
});

test.for([
  ["express.text()", express.text({ type: "*/*" })],
  ["express.raw()", express.raw({ type: "*/*" })],
  ["a parser that passes it over", express.json()],
] as const)("takes a body from behind %s", async ([, parser]) => {
  const { send } = await behind([parser]);
  const response = await send("POST", "/tools", manifest("a"), FORM_TYPE);
  expect(await response.json()).toMatchObject({ registered: ["a"] });
});

test("takes a body that express.json() has inflated", async () => {
  const { send } = await behind([express.json()]);
  const headers = { ...JSON_TYPE, "content-encoding": "gzip" };
  const response = await send("POST", "/tools", gzipSync(manifest("a")), headers);
  expect(await response.json()).toMatchObject({ registered: ["a"] });
});

test("says whose limit a body is over", async () => {
  const { send } = await behind([express.json()]);
  const refusal = send("POST", "/tools", manifest("a").padEnd(200_000), JSON_TYPE);
  expect((await problemOf(refusal)).detail).toMatch(/102400 bytes of an Express body parser/);
});

test("refuses a charset that express.json() cannot read", async () => {
  const { send } = await behind([express.json()]);
  const type = { "content-type": "application/json; charset=latin1" };
  expect((await problemOf(send("POST", "/tools", manifest("a"), type))).detail).toMatch(/LATIN1/);
});

test("says so when a parser has read JSON as a form", async () => {
  const { send } = await behind([express.urlencoded()]);
  const problem = await problemOf(send("POST", "/tools", manifest("a"), FORM_TYPE));
  expect(problem).toMatchObject({ status: 400, detail: expect.stringMatching(/as a form/) });
});

test("says so when middleware has thrown the body away", async () => {
  const { send } = await behind([(req, _res, next) => req.resume().on("end", next)]);
  expect((await problemOf(send("POST", "/tools", manifest("a")))).detail).toMatch(/kept none/);
});

test("leaves other middleware's errors to the application", async () => {
  const { send, scope } = await behind([forbid]);
  expect((await send("POST", "/tools", manifest("a"))).status).toBe(403);
  expect(await scope.listSurfaces()).toEqual([]);
});

test("serves nothing when a parser's error has skipped a guard", async () => {
  const guard: RequestHandler = (req, res, next) =>
    req.method === "DELETE" ? forbid(req, res, next) : next();
  const { send, scope } = await behind([express.json(), guard]);
  await send("POST", "/tools", manifest("a"));
  expect((await problemOf(send("DELETE", "/tools", "{", JSON_TYPE))).code).toBe("invalid_json");
  expect(await scope.listSurfaces()).toHaveLength(1);
});
