import type { ToolMessage } from "@ag-ui/core";
import { setImmediate as nextTick } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { tool } from "../../test/harness.ts";
import { contentParts, SurfaceError, type SurfaceTool } from "../index.ts";
import { execute } from "./execute.ts";

function run(tool: SurfaceTool | undefined, args = "{}") {
  const results: ToolMessage[] = [];
  const abort = execute(tool, { toolCallId: "1", name: "a", args }, (r) => results.push(r));
  return { results, abort, settled: nextTick().then(() => results) };
}

const failed = (code: string, text: string, mayHaveRun: boolean) => [
  {
    error: expect.stringContaining(text),
    content: expect.stringContaining(text),
    metadata: { surfacekit: { code, mayHaveRun } },
  },
];
const cyclic: any = { type: "text", text: "" };
cyclic.metadata = cyclic;

test.each([
  ["text", "text"],
  ["", ""],
  [0, "0"],
  [null, "null"],
  [undefined, "null"],
  [[{ type: "text", text: "a" }], '[{"type":"text","text":"a"}]'],
  [contentParts([{ type: "text", text: "a" }]), [{ type: "text", text: "a" }]],
])("the return value %j becomes the content %j, with no promise in between", (value, content) => {
  expect(run(tool("a", () => value)).results).toEqual([
    { id: "1-result", role: "tool", toolCallId: "1", content },
  ]);
});

test.each([1n, cyclic, contentParts([cyclic])])(
  "a value that JSON cannot carry fails the call (%#)",
  async (value) => {
    expect(await run(tool("a", async () => value)).settled).toMatchObject(
      failed("tool_failed", "not JSON", true),
    );
  },
);

test.each([
  [new Error("boom"), "boom"],
  [new Error(""), "Error"],
  ["text", "text"],
  ["", "unknown error"],
  [undefined, "undefined"],
  [Symbol("s"), "Symbol(s)"],
  [Object.create(null), "unknown error"],
])("anything thrown or rejected gives one failed result (%#)", async (thrown, text) => {
  const throws = () => {
    throw thrown;
  };
  for (const handler of [throws, async () => throws()]) {
    expect(await run(tool("a", handler)).settled).toMatchObject(failed("tool_failed", text, true));
  }
});

test.each(["", " \n"])("the arguments %j mean an empty object", (args) => {
  expect(
    run(
      tool("a", (value) => value),
      args,
    ).results[0].content,
  ).toBe("{}");
});

test.each([
  ['{"to":', "Invalid arguments"],
  ['{"to":[1]}', "to.0: "],
  ["", "to: "],
  ['{"to":[]}', "nobody"],
])("the arguments %j fail without running the handler", async (args, text) => {
  const handler = vi.fn();
  const parameters = z.object({
    to: z.array(z.string()).refine(async (to) => to.length, "nobody"),
  });
  expect(await run(tool("a", handler, { parameters }), args).settled).toMatchObject(
    failed("invalid_arguments", text, false),
  );
  expect(handler).not.toHaveBeenCalled();
});

test("a missing tool is reported by name", () => {
  expect(run(undefined).results).toMatchObject(failed("unknown_tool", '"a"', false));
});

test("a call aborted during validation never runs", async () => {
  const handler = vi.fn();
  const { abort, settled } = run(
    tool("a", handler, { parameters: z.object({}).refine(async () => true) }),
  );
  abort(new SurfaceError("cancelled", ""));
  expect(await settled).toEqual([]);
  expect(handler).not.toHaveBeenCalled();
});

test("a signal first read after the abort is aborted, in a copy of the context too", async () => {
  let aborted;
  const { abort, settled } = run(
    tool("a", async (_, context) => {
      await Promise.resolve();
      aborted = { ...context }.signal.aborted;
    }),
  );
  abort(new SurfaceError("cancelled", ""));
  expect([await settled, aborted]).toEqual([[], true]);
});
