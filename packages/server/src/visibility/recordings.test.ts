import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  exposingSearch,
  filtered,
  markersIn,
  ofType,
  PRIVATE,
  unfiltered,
  unprefixed,
  user,
} from "../../test/visibility.ts";
import { filterEvents, visibility } from "../index.ts";

const folder = new URL("../../test/fixtures/recordings/", import.meta.url);
const read = (file: string) => readFileSync(new URL(file, folder), "utf8");
const names = readdirSync(folder).flatMap((file) => /^(.*)\.jsonl$/.exec(file)?.[1] ?? []);

function recording(name: string, clientTool = "confirm_action") {
  const lines = read(`${name}.jsonl`).replaceAll("confirm_action", clientTool).trim().split("\n");
  const input = JSON.parse(read(`${name}.input.json`));
  return { events: lines.map((line) => JSON.parse(line)), input, ...input };
}

/** What a client should hold: each public text, call and result, in order. */
function publicParts(messages: any[]) {
  return messages.flatMap(({ role, content, toolCalls = [], toolCallId = "" }) => {
    if (content?.includes("CANARY_RESULT") || toolCallId.startsWith("call_priv")) return [];
    const calls = toolCalls.filter((call: any) => !call.function.name.includes(PRIVATE));
    return [...(content ? [{ role, content }] : []), ...calls];
  });
}

const policies = {
  "an allowlist": exposingSearch,
  "a hide-list": visibility().exposeAllTools({ except: [PRIVATE] }),
};

describe.each(names)("%s", (name) => {
  describe.each(Object.entries(policies))("under %s", (kind, policy) => {
    test.each(["confirm_action", "client_confirm_action"])(
      "is clean, complete and accepted by the stock client when the agent calls %s",
      async (clientTool) => {
        const { events, messages, tools, resume } = recording(name, clientTool);
        const [through, direct] = [
          filtered({ visibility: policy }, messages),
          unfiltered(messages),
        ];
        const wire = await through.turn(events, { tools, resume });
        await direct.turn(unprefixed(events), { tools, resume });

        expect(markersIn(wire), kind).toEqual([]);
        expect(wire.at(-1).type).toBe(events.at(-1).type);
        expect(wire.at(-1).outcome?.type).toBe(events.at(-1).outcome?.type);
        expect(publicParts(through.agent.messages)).toEqual(publicParts(direct.agent.messages));
      },
    );
  });

  test("is clean when filtered with no server", async () => {
    const { events, input } = recording(name);
    const shown = [];
    const options = { visibility: exposingSearch, input, onError() {} };
    for await (const event of filterEvents(events, options)) shown.push(event);
    expect(markersIn(shown)).toEqual([]);
    expect(shown.at(-1)?.type).toBe(events.at(-1).type);
  });

  test("is unchanged by exposeAllTools()", async () => {
    const { events, messages, tools, resume } = recording(name);
    const through = filtered({ visibility: visibility().exposeAllTools() }, messages);
    const wire = await through.turn(events, { tools, resume });
    expect(wire.slice(1, -1)).toEqual(events.slice(1, -1));
    expect(wire.at(-1).outcome).toEqual(events.at(-1).outcome);
  });
});

// CopilotKit's own client adds a result after that interrupt, which the stock one does not.
test.each(names.filter((name) => !/turn2|error|forged|builtin.interrupt/.test(name)))(
  "after %s, the agent gets what an unfiltered client sends",
  async (name) => {
    const { events, messages, tools } = recording(name);
    const clients = [filtered({}, messages), unfiltered(messages)];
    const resumed = [];
    for (const { agent, turn, inputs } of clients) {
      const wire = await turn(events, { tools });
      const resume = wire
        .at(-1)
        .outcome?.interrupts?.map(({ id }: any) => ({ interruptId: id, status: "resolved" }));
      if (ofType(wire, "TOOL_CALL_START").some(({ toolCallId }) => toolCallId === "call_front_1")) {
        agent.addMessage({ id: "t", role: "tool", toolCallId: "call_front_1", content: "yes" });
      } else if (!resume) agent.addMessage(user("u2"));
      const next = names.includes(`${name}.turn2`) ? recording(`${name}.turn2`).events : [];
      const second = await turn(next, { tools, resume });
      agent.addMessage(user("u3"));
      await turn([], { tools });
      resumed.push({
        second,
        inputs: inputs.map(({ messages, resume }) => ({ messages, resume })),
      });
    }
    expect(markersIn(resumed[0].second)).toEqual([]);
    expect(unprefixed(resumed[0].inputs)).toEqual(unprefixed(resumed[1].inputs));
  },
);

test("a forged call to an MCP tool never reaches the agent", async () => {
  const { events, messages } = recording("mcp-middleware.forged-open-call");
  const { turn, given } = filtered({}, messages);
  await turn(events);
  expect(given()).toEqual([messages[0]]);
});
