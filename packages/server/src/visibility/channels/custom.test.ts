import { describe, expect, test } from "vitest";
import {
  calling,
  exposingSearch,
  filtered,
  interrupted,
  markersIn,
  ofType,
  privateCall,
  privateResult,
  result,
} from "../../../test/visibility.ts";
import { tool } from "../../../test/wire.ts";
import { visibility } from "../../index.ts";

const custom = (value: unknown, name = "note") => ({ type: "CUSTOM", name, value });
const activity = (messageId: string, activityType: string, content: object) => ({
  type: "ACTIVITY_SNAPSHOT",
  messageId,
  activityType,
  content,
});
const search = [...calling("w", "web_search", '{"q":"x"}'), result("w", "hits")];

test("what a framework says about an exposed tool passes", async () => {
  const type = "mastra-background-task";
  const events = [
    custom({ tool_name: "web_search" }, "mcp_tool_execution_started"),
    ...search,
    activity("app", "mcp-apps", { toolInput: { q: "x" }, result: "hits" }),
    activity("task", type, { toolName: "web_search", toolCallId: "unsent" }),
    {
      type: "ACTIVITY_DELTA",
      messageId: "task",
      activityType: type,
      patch: [{ op: "add", path: "/status", value: "completed" }],
    },
  ];
  expect((await filtered().turn(events)).slice(1, -1)).toEqual(events);
});

test("a private tool's MCP app is removed, even when the allowlist has MCP apps", async () => {
  const { turn } = filtered({ visibility: exposingSearch.allowOnly({ activity: ["mcp-apps"] }) });
  const app = (id: string) => activity(id, "mcp-apps", { toolInput: { customerId: "CANARY_ARG" } });
  const wire = await turn([...privateCall(), privateResult, app("a1"), ...search, app("a2")]);
  expect(markersIn(wire)).toEqual([]);
});

describe.each(["search", "Read"])("a private tool with the plain name %s", (name) => {
  const call = calling("call_priv_1", name, "{}");
  const passes = async (...events: object[]) =>
    ofType(await filtered().turn(events), "CUSTOM").length === 1;

  test("does not take the word from the application's sentences", async () => {
    expect(await passes(...call, privateResult, custom(`${name} more, or ${name}.`))).toBe(true);
  });

  test("is named by a sentence while it runs", async () => {
    expect(await passes(...call, custom(`Calling ${name} now`), privateResult)).toBe(false);
  });

  test.each(["%", "%.done", "Ran `%`", "Ran %(1)", "mcp__crm__%"])(
    "is named by %s",
    async (text) => {
      expect(await passes(...call, privateResult, custom(text.replace("%", name)))).toBe(false);
    },
  );
});

describe("a name that has a private one in it", () => {
  const hidden = [...calling("call_priv_1", "get_user", "{}"), privateResult];

  test.each([
    visibility().exposeTool("get_user_photo"),
    visibility().exposeAllTools().hideTool("get_user"),
  ])("leaves an exposed tool's interrupt whole", async (policy) => {
    const asked = { id: "i", reason: "tool_call", toolCallId: "p", message: "Run get_user_photo?" };
    const wire = await filtered({ visibility: policy }).turn([
      ...hidden,
      ...calling("p", "get_user_photo", "{}"),
      custom("Ran get_user, then get_user_photo"),
      interrupted(asked),
    ]);
    expect(ofType(wire, "CUSTOM")).toEqual([]);
    expect(wire.at(-1).outcome.interrupts).toEqual([asked]);
  });

  test("masks nothing when a client declared it", async () => {
    const wire = await filtered({ keepClientToolNames: ["get_user_done"] }).turn(
      [...hidden, ...calling("c", "get_user_done", "{}"), custom("CANARY", "get_user_done")],
      { tools: [tool("get_user_done")] },
    );
    expect(markersIn(wire)).toEqual([]);
  });
});
