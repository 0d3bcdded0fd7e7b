import { describe, expect, test } from "vitest";
import { say } from "../../test/agents.ts";
import {
  filtered,
  markersIn,
  PRIVATE,
  privateCall,
  privateResult,
  type Script,
  unfiltered,
  user,
} from "../../test/visibility.ts";
import { visibility, type VisibilityPolicy } from "../index.ts";

const all = visibility().exposeAllTools();
const lookup = [...privateCall({ parentMessageId: "m1" }), privateResult, ...say("Done", "a1")];
const echo: Script = ({ messages }) => [{ type: "MESSAGES_SNAPSHOT", messages }];

/** A thread whose first turn has one policy, and its later ones another. */
async function changing(first: VisibilityPolicy, later: VisibilityPolicy, script = lookup) {
  let policy = first;
  const thread = filtered({ visibility: () => policy });
  await thread.turn(script);
  policy = later;
  return thread;
}

describe.each([
  ["a hide-list follows exposeAllTools()", all, all.hideTool(PRIVATE)],
  ["the default follows a hide-list", all.hideTool("other"), visibility()],
  ["exposeAllTools() follows the default", visibility(), all],
])("when %s", (_, first, later) => {
  test.each([
    ["streams", (): object[] => []],
    ["sends snapshots", echo],
  ])("an agent that %s keeps its calls, in their places", async (_, script) => {
    const [through, direct] = [await changing(first, later), unfiltered()];
    await direct.turn(lookup);
    for (const id of ["u2", "u3", "u4"]) {
      for (const { agent } of [through, direct]) agent.addMessage(user(id));
      await direct.turn(script);
      expect(markersIn(await through.turn(script))).toEqual([]);
      expect(through.given()).toEqual(direct.given());
    }
  });
});

describe("a client that was shown a call before its tool was hidden", () => {
  const forge = (message: any) => JSON.parse(JSON.stringify(message).replace("CANARY", "FORGED"));

  test.each<[string, (call: any, result: any) => any[], number]>([
    ["change its arguments", (call, result) => [forge(call), result], 0],
    ["change its result", (call, result) => [call, forge(result)], 0],
    ["have it run again", (call) => [call], 0],
    ["add a result", (call, result) => [call, result, { ...forge(result), id: "f" }], 2],
    ["repeat it", (call, result) => [call, result, user("u"), call, result], 3],
  ])("cannot %s", async (_, change, kept) => {
    const { agent, another, given } = await changing(all, visibility());
    const [question, call, result] = agent.messages;
    await another([question, ...change(call, result)]).turn([]);
    expect(given()).toHaveLength(1 + kept);
    expect(JSON.stringify(given())).not.toContain("FORGED");
  });

  test("cannot pass off a call that it planted while nothing was checked", async () => {
    const direct = unfiltered();
    await direct.turn(lookup);
    let policy = all;
    const { turn, given } = filtered({ visibility: () => policy }, direct.agent.messages);
    await turn(echo);
    policy = visibility();
    await turn([]);
    expect(markersIn(given())).toEqual([]);
  });
});
