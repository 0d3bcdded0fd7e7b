import * as fc from "fast-check";
import { expect, test } from "vitest";
import { conversations, eventsOf, markerOf, policies } from "../../test/generated-runs.ts";
import { filtered, ofType, unfiltered, unprefixed, user } from "../../test/visibility.ts";
import { visibility } from "../index.ts";

const settings = { seed: 20270104, numRuns: 150 };
type Client = ReturnType<typeof filtered | typeof unfiltered>;

/** Holds the conversation and one turn more, as a client would. Returns each turn's events. */
async function converse({ agent, turn }: Client, turns: Parameters<typeof eventsOf>[0][]) {
  const wires = [];
  let resume;
  for (const [n, plan] of turns.entries()) {
    const wire: any[] = await turn((input) => eventsOf(plan, n, input), {
      resume,
      runId: `run-${n}`,
    });
    wires.push(wire);
    const { interrupts, pendingToolCallIds: [toolCallId] = [] } = wire.at(-1).outcome ?? {};
    resume = interrupts?.map(({ id }: any) => ({ interruptId: id, status: "resolved" }));
    agent.pendingInterrupts = [];
    if (toolCallId) agent.addMessage({ id: `yes-${n}`, role: "tool", toolCallId, content: "yes" });
    else if (!resume) agent.addMessage(user(`u${n + 2}`));
  }
  await turn([], { resume });
  return wires;
}

/** The messages that do not belong to these tools. */
function without(hidden: string[], messages: any[]) {
  const isPublic = (part: unknown) =>
    !hidden.some((letter) => markerOf(letter).test(JSON.stringify(part)));
  return messages.flatMap(({ toolCalls = [], ...message }) => {
    const kept = toolCalls.filter(isPublic);
    if (kept.length > 0) return { ...message, toolCalls: kept };
    return message.content && isPublic(message) ? message : [];
  });
}

test("under any policy, the client gets all that is public and nothing else, and the agent loses nothing", async () => {
  const property = fc.asyncProperty(policies, conversations, async ({ policy, hidden }, turns) => {
    const [through, direct] = [filtered({ visibility: policy }), unfiltered()];
    const wire = (await converse(through, turns)).flat();
    const whole = (await converse(direct, turns)).flat();

    const bytes =
      JSON.stringify(wire) +
      wire.map(({ delta }) => (typeof delta === "string" ? delta : "")).join("");
    for (const letter of hidden) expect(bytes).not.toMatch(markerOf(letter));

    expect(through.agent.messages).toEqual(without(hidden, direct.agent.messages));
    expect(through.agent.state.rounds).toEqual(direct.agent.state.rounds);
    for (const type of ["CUSTOM", "STEP_STARTED", "STEP_FINISHED"]) {
      const isPublic = (event: object) =>
        !hidden.some((letter) => markerOf(letter).test(JSON.stringify(event)));
      expect(ofType(wire, type)).toEqual(ofType(whole, type).filter(isPublic));
    }

    const given = ({ inputs }: Client) =>
      inputs.map(({ messages, resume }) => ({ messages, resume }));
    expect(unprefixed(given(through))).toEqual(given(direct));
  });
  await fc.assert(property, settings);
}, 120_000);

test("exposeAllTools() changes nothing", async () => {
  const property = fc.asyncProperty(conversations, async (turns) => {
    const [through, direct] = [
      filtered({ visibility: visibility().exposeAllTools() }),
      unfiltered(),
    ];
    expect(await converse(through, turns)).toEqual(await converse(direct, turns));
    expect(through.inputs.map(({ messages }) => messages)).toEqual(
      direct.inputs.map(({ messages }) => messages),
    );
  });
  await fc.assert(property, { ...settings, numRuns: 40 });
}, 120_000);
