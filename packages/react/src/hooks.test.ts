import { createElement as h } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { setUp, Tool } from "../test/harness.ts";

const pushed = { pushed: true };

describe("useSurfaceTool", () => {
  test("tools come and go with their components, on one stream", async () => {
    const { render, toolNames, call, requests } = await setUp();
    render(pushed, h(Tool, { name: "a" }), null, null);
    await expect.poll(toolNames).toEqual(["a"]);

    render(pushed, null, h(Tool, { name: "c" }), h(Tool, { name: "b" }));

    await expect.poll(toolNames).toEqual(["b", "c"]);
    expect(await call("c")).toBe("c");
    expect(requests).toEqual(["POST tools", "GET events", "POST tools", "POST results"]);
  });

  test("a call meets the latest handler and schema, and an equal schema costs no request", async () => {
    const { render, shows, call, requests } = await setUp();
    const scaled = (factor: number) =>
      h(Tool, {
        name: "scale",
        parameters: z.object({ n: z.number().refine((n) => n <= factor) }),
        execute: ({ n }: any) => n * factor,
      });
    render(pushed, scaled(1));
    await shows("connected");

    render(pushed, scaled(10));

    expect(await call("scale", { n: 5 })).toBe("50");
    expect(requests).toEqual(["POST tools", "GET events", "POST results"]);
  });

  test("a new description, or enabled, reaches the server", async () => {
    const { render, user, toolNames } = await setUp();
    render(pushed, h(Tool, { name: "a", description: "Old" }));
    await expect.poll(toolNames).toEqual(["a"]);

    render(pushed, h(Tool, { name: "a", description: "New" }));
    await expect.poll(() => user.listTools()).toMatchObject([{ description: "New" }]);

    render(pushed, h(Tool, { name: "a", description: "New", enabled: false }));
    await expect.poll(toolNames).toEqual([]);
  });

  test("of two components with one name, the last to mount answers until it unmounts", async () => {
    const { render, shows, call } = await setUp();
    const page = h(Tool, { name: "save", execute: () => "page" });
    render(pushed, page, null);
    await shows("connected");

    render(pushed, page, h(Tool, { name: "save", execute: () => "dialog" }));
    expect(await call("save")).toBe("dialog");

    render(pushed, page, null);
    expect(await call("save")).toBe("page");
  });

  test("a call outlives its component", async () => {
    const { render, shows, call, toolNames } = await setUp();
    const { promise, resolve } = Promise.withResolvers();
    const execute = () => (render(pushed), promise);
    render(pushed, h(Tool, { name: "navigate", execute }));
    await shows("connected");

    const result = call("navigate");
    await expect.poll(toolNames).toEqual([]);
    resolve("arrived");

    expect(await result).toBe("arrived");
  });

  test("a refused tool shows in the status, until it is mended", async () => {
    const { render, shows, toolNames } = await setUp();
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    render(pushed, h(Tool, { name: "" }));
    await shows("closed: invalid_manifest");
    render(pushed, h(Tool, { name: "a" }));
    await shows("connected");

    render(pushed, h(Tool, { name: "" }));
    await shows("connected: invalid_manifest");
    expect(await toolNames()).toEqual(["a"]);

    render(pushed, h(Tool, { name: "b" }));
    await shows("connected");
    expect(await toolNames()).toEqual(["b"]);
  });

  test("says when the provider is missing", () => {
    expect(() => renderToString(h(Tool, { name: "a" }))).toThrow("needs a <SurfaceProvider>");
  });
});
