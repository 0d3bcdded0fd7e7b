import { expect, test } from "vitest";
import {
  calling,
  exposingSearch,
  filtered,
  ofType,
  PRIVATE,
  privateCall,
  privateResult,
  result,
} from "../../test/visibility.ts";
import { filterEvents, type VisibilityOptions, visibility } from "../index.ts";

const script = [
  ...privateCall(),
  privateResult,
  ...calling("w", "web_search", "{}"),
  result("w", "hits"),
];
const fail = () => {
  throw new Error("Broken");
};
const shownBy = async (options: VisibilityOptions) =>
  ofType(await filtered(options).turn(script), "TOOL_CALL_START").map((e) => e.toolCallName);

test.each<[string, VisibilityOptions["visibility"], string[]]>([
  ["exposeAllTools", visibility().exposeAllTools(), [PRIVATE, "web_search"]],
  ["except", visibility().exposeAllTools({ except: [PRIVATE] }), ["web_search"]],
  [
    "a hide before an expose",
    visibility().hideTool(PRIVATE).exposeTool(PRIVATE).exposeAllTools(),
    ["web_search"],
  ],
  ["a predicate", visibility().exposeTools(({ name }) => name.startsWith("web_")), ["web_search"]],
  ["a predicate that throws", visibility().exposeTools(fail), []],
  ["an async predicate", visibility().exposeTools((async () => true) as any), []],
  [
    "a function of the request",
    async ({ principal }) => (principal === "ada" ? exposingSearch : visibility()),
    ["web_search"],
  ],
  ["a function that throws", fail, []],
  ["a function that returns no policy", (() => {}) as any, []],
])("%s decides what is shown", async (_, policy, shown) => {
  expect(await shownBy({ visibility: policy })).toEqual(shown);
});

test("a policy is not changed by those made from it", async () => {
  exposingSearch.exposeAllTools();
  expect(await shownBy({ visibility: exposingSearch })).toEqual(["web_search"]);
});

test("a mistaken hide-list is refused", () => {
  expect(() => visibility().exposeAllTools([PRIVATE] as any)).toThrow("exposeAllTools takes");
});

test("a preview changes nothing, and reports what only it would hide", async () => {
  const live = visibility().exposeAllTools({ except: ["web_search"] });
  const { turn, events } = filtered({ visibility: live, previewVisibility: visibility() });
  expect(await turn(script, { runId: "r" })).toEqual(
    await filtered({ visibility: live }).turn(script, { runId: "r" }),
  );
  expect(ofType(events, "call.hidden")).toMatchObject([
    { name: PRIVATE, preview: true },
    { name: "web_search", preview: false },
  ]);
});

test("filterEvents ends a stream that stops or throws, without its error's text", async () => {
  const started: any = { type: "RUN_STARTED", threadId: "t", runId: "r" };
  function* throwing() {
    yield started;
    throw new Error(PRIVATE);
  }
  const codes = [];
  for (const events of [[started], throwing()]) {
    for await (const event of filterEvents(events, { onError() {} })) {
      expect(JSON.stringify(event)).not.toContain(PRIVATE);
      if ("code" in event) codes.push(event.code);
    }
  }
  expect(codes).toEqual(["run_incomplete", "agent_failed"]);
});
