import { createElement as h } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { openPage, serve, setUp, Status, Tool } from "../test/harness.ts";
import { SurfaceProvider } from "./index.ts";

const tool = h(Tool, { name: "a" });

test("pushed calls are off until they are asked for", async () => {
  const { render, shows, requests, user } = await setUp();
  render({ id: "off" }, tool);
  await shows("idle");

  render({ id: "on", pushed: true }, tool);
  await shows("connected");
  expect(requests).toEqual(["POST tools", "GET events"]);

  render({ id: "on" }, tool);
  await shows("idle");
  await expect.poll(() => user.listSurfaces()).toEqual([]);
});

test("StrictMode makes one surface, and unmounting removes it", async () => {
  const { render, shows, requests, user, unmount } = await setUp();
  render({ pushed: true }, tool);
  await shows("connected");

  unmount();

  await expect.poll(() => user.listSurfaces()).toEqual([]);
  expect(requests).toEqual(["POST tools", "GET events", "DELETE tools"]);
});

test("a server renders it without a request, and the page hydrates and connects", async () => {
  const { url, requests, call } = await serve();
  const app = h(SurfaceProvider, { url, pushed: true }, h(Status), tool);
  const html = renderToString(app);
  const { container } = openPage();
  const onRecoverableError = vi.fn();
  container.innerHTML = html;

  const root = hydrateRoot(container, app, { onRecoverableError });
  await expect.poll(() => container.textContent).toBe("connected");

  expect([html, ...requests]).toEqual(["idle", "POST tools", "GET events"]);
  expect(await call("a")).toBe("a");
  expect(onRecoverableError).not.toHaveBeenCalled();
  root.unmount();
  await new Promise(setImmediate);
});

test('with "visible", a hidden tab finishes its calls and leaves, and returns with its id', async () => {
  const { render, shows, setVisibility, user, call, toolNames } = await setUp();
  const { promise, resolve } = Promise.withResolvers();
  const execute = vi.fn(() => promise);
  render({ pushed: "visible" }, h(Tool, { name: "slow", execute }));
  await shows("connected");
  const before = await user.listSurfaces();
  const result = call("slow");
  await expect.poll(() => execute).toHaveBeenCalled();

  setVisibility("hidden");
  await expect.poll(toolNames).toEqual([]);
  resolve("done");
  expect(await result).toBe("done");
  await expect.poll(() => user.listSurfaces()).toEqual([]);

  setVisibility("visible");
  await expect.poll(() => user.listSurfaces()).toEqual(before);
});

test("a tab that is hidden and shown in quick succession ends up connected", async () => {
  const { render, shows, setVisibility, call } = await setUp();
  render({ pushed: "visible" }, tool);
  await shows("connected");

  for (let turn = 0; turn < 10; turn++) {
    setVisibility(turn % 2 ? "visible" : "hidden");
    await new Promise(setImmediate);
  }

  await shows("connected");
  expect(await call("a")).toBe("a");
});

test("a page leaves when it is parked, and joins when it is restored", async () => {
  const { render, shows, fire, toolNames } = await setUp();
  render({ pushed: true }, tool);
  await shows("connected");

  fire("pagehide");
  await expect.poll(toolNames).toEqual([]);

  fire("pageshow");
  await expect.poll(toolNames).toEqual(["a"]);
});

test("new headers go with the next request, on the same stream", async () => {
  const tokens: unknown[] = [];
  const { render, shows, call } = await setUp({
    authenticate: (request) => (tokens.push(request.headers.get("authorization")), "user"),
  });
  render({ pushed: true, headers: { authorization: "old" } }, tool);
  await shows("connected");

  render({ pushed: true, headers: () => ({ authorization: "new" }) }, tool);
  await call("a");

  expect(tokens).toEqual(["old", "old", "new"]);
});

test("a revoked page stays out, however it is hidden and shown", async () => {
  const { render, shows, user, setVisibility, container } = await setUp();
  render({ id: "tab", pushed: "visible" }, tool);
  await shows("connected");

  await user.disconnect("tab");
  await shows("closed: revoked");
  for (const state of ["hidden", "visible"] as const) {
    setVisibility(state);
    await new Promise(setImmediate);
  }

  expect(container.textContent).toBe("closed: revoked");
});
