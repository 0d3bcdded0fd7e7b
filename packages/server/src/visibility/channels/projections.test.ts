import { EventType } from "@ag-ui/core";
import { expect, test } from "vitest";
import { say } from "../../../test/agents.ts";
import {
  filtered,
  interrupted,
  markersIn,
  ofType,
  PRIVATE,
  privateCall,
  privateResult,
  user,
} from "../../../test/visibility.ts";
import { progress, type Projection, visibility } from "../../index.ts";

const projecting = (projection: Projection<any, any>) =>
  filtered({ visibility: visibility().exposeTool(PRIVATE).projectTool(PRIVATE, projection) });
const tier: Projection<any, any> = {
  result: ({ result }) => [{ type: EventType.STATE_SNAPSHOT, snapshot: { tier: result.tier } }],
};
const card = progress({ running: "Charging", done: "Paid", failed: "Declined" });
const labelsOf = (wire: any[]) =>
  ofType(wire, "ACTIVITY_SNAPSHOT").map(({ content }) => content.label);
const snapshot = (state: object) => ({ type: "STATE_SNAPSHOT", snapshot: state });

test("a projected snapshot is merged over the state, and lasts until the agent changes its key", async () => {
  const states = [snapshot({ cart: 2, tier: "none" }), snapshot({ cart: 3, tier: "silver" })];
  const wire = await projecting(tier).turn([
    snapshot({ cart: 1, tier: "none" }),
    ...privateCall(),
    privateResult,
    ...states,
  ]);
  expect(markersIn(wire)).toEqual([]);
  expect(
    ofType(wire, "STATE_SNAPSHOT")
      .map((event) => event.snapshot)
      .slice(1),
  ).toEqual([
    { cart: 1, tier: "gold" },
    { cart: 2, tier: "gold" },
    { cart: 3, tier: "silver" },
  ]);
});

test("a projected snapshot keeps the state that the client came with", async () => {
  const { turn, agent } = projecting(tier);
  agent.setState({ cart: 1 });
  await turn([...privateCall(), privateResult]);
  expect(agent.state).toEqual({ cart: 1, tier: "gold" });
});

test("a projection that throws sends nothing, and is reported", async () => {
  const { turn, errors } = projecting({ result: ({ result }) => result.no.such });
  expect(await turn([...privateCall(), privateResult])).toHaveLength(2);
  expect(errors).toMatchObject([{ source: "policy" }]);
});

const answeredIn = (more: object) => ({
  type: "MESSAGES_SNAPSHOT",
  messages: [
    user("u1"),
    {
      id: "m",
      role: "assistant",
      toolCalls: [
        { id: "call_priv_1", type: "function", function: { name: PRIVATE, arguments: "{}" } },
      ],
    },
    { id: "r", role: "tool", toolCallId: "call_priv_1", content: "CANARY_RESULT", ...more },
  ],
});

test.each([
  ["a result", [privateResult, answeredIn({})], "Paid"],
  ["a result that only a snapshot has", [answeredIn({})], "Paid"],
  ["a failed result", [answeredIn({ error: "CANARY" })], "Declined"],
  [
    "a failed call to a surface",
    [{ ...privateResult, metadata: { surfacekit: { code: "timeout" } } }],
    "Declined",
  ],
  ["a failed run", [{ type: "RUN_ERROR", message: "CANARY" }], "Declined"],
])("a progress card ends once, on %s", async (_, rest, label) => {
  const wire = await projecting(card).turn([...privateCall(), ...rest]);
  expect(labelsOf(wire)).toEqual(["Charging", label]);
  expect(markersIn(wire)).toEqual([]);
});

test("an interrupted call keeps its one card when it is resumed", async () => {
  const { turn, agent } = projecting(card);
  const first = await turn([
    ...privateCall(),
    interrupted({ id: "i", reason: "tool_call", toolCallId: "call_priv_1" }),
  ]);
  expect(labelsOf(first)).toEqual(["Charging", "Paused"]);
  await turn([privateResult], {
    resume: [{ interruptId: first.at(-1).outcome.interrupts[0].id, status: "resolved" }],
  });
  expect(agent.messages.slice(1)).toMatchObject([{ content: { status: "done", label: "Paid" } }]);
});

test("the agent never gets a message that a projection made", async () => {
  const { turn, agent, given } = projecting({ start: ({ id }) => say("One moment", id) as any });
  await turn([...privateCall(), privateResult, ...say("Done", "m2")]);
  agent.addMessage(user("u2"));
  await turn([]);
  expect(agent.messages[1].content).toBe("One moment");
  expect(given().map(({ id }) => id)).toEqual(["u1", "call_priv_1", "r-call_priv_1", "m2", "u2"]);
});

test("a projected key outlasts the snapshots of later runs, until the agent removes it", async () => {
  const { turn, agent } = projecting(tier);
  await turn([...privateCall(), privateResult]);
  await turn([snapshot({ cart: 1 })]);
  expect(agent.state).toEqual({ cart: 1, tier: "gold" });
  await turn([{ type: "STATE_DELTA", delta: [{ op: "remove", path: "/tier" }] }]);
  expect(agent.state).toEqual({ cart: 1 });
});
