import { getRequestListener } from "@hono/node-server";
import { toHonoApp } from "@surfacekit/hono";
import type { SurfaceServerOptions } from "@surfacekit/server";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { setCookie } from "hono/cookie";
import { expect, onTestFinished, test } from "vitest";
import { localHost } from "./hosts.ts";
import { JSON_TYPE, manifest, visit } from "./peers.ts";

async function behind(middleware: MiddlewareHandler, options?: Partial<SurfaceServerOptions>) {
  const host = await localHost(
    (server) =>
      getRequestListener(new Hono().use(middleware).route("/ag-ui", toHonoApp(server)).fetch),
    "/ag-ui",
    options,
  );
  onTestFinished(() => host.close());
  return { ...visit(host), host };
}

test("gives authenticate the context that middleware has prepared", async () => {
  const signIn: MiddlewareHandler = (c, next) => {
    c.set("user", "ada");
    return next();
  };
  const authenticate = (_: Request, c: Context) => c.get("user");
  const { send, host } = await behind(signIn, { authenticate });
  await send("POST", "/tools", manifest("a"));
  expect(await host.for("ada").listSurfaces()).toHaveLength(1);
});

test.for(["json", "text", "arrayBuffer"] as const)(
  "takes a body that middleware has read with c.req.%s()",
  async (read) => {
    const { send } = await behind((c, next) => c.req[read]().then(next));
    const response = await send("POST", "/tools", manifest("a"), JSON_TYPE);
    expect(await response.json()).toMatchObject({ registered: ["a"] });
  },
);

test.for(["/tools", "/events"])("keeps the headers that middleware sets on %s", async (path) => {
  const { send } = await behind(async (c, next) => {
    setCookie(c, "session", "renewed");
    await next();
    c.header("x-after", "yes");
  });
  const { headers, body } = await send("GET", path);
  await body?.cancel();
  expect(headers.get("set-cookie")).toContain("session=renewed");
  expect(headers.get("x-after")).toBe("yes");
});
