import type { RunAgentInput } from "@ag-ui/core";
import * as fc from "fast-check";
import { visibility } from "../src/index.ts";

/** Everything about a call to `skill_a` has `MARK_a` or its name in it, and so on. */
const TOOLS = ["a", "b", "c", "d"];
const toolName = (letter: string) => `skill_${letter}`;
export const markerOf = (letter: string) => new RegExp(`skill_${letter}|MARK_${letter}`);

export const policies = fc
  .record({
    exposed: fc.subarray(TOOLS),
    form: fc.constantFrom("allowlist", "except", "predicate", "hide wins"),
  })
  .map(({ exposed, form }) => {
    const hidden = TOOLS.filter((letter) => !exposed.includes(letter));
    const [shown, others] = [exposed.map(toolName), [...hidden.map(toolName), "unused"]];
    const exposing = (names: string[]) =>
      names.reduce((p, name) => p.exposeTool(name), visibility());
    const policy = {
      allowlist: exposing(shown),
      except: visibility().exposeAllTools({ except: others }),
      predicate: visibility().exposeTools(({ name }) => shown.includes(name)),
      "hide wins": others.reduce((p, name) => p.hideTool(name), exposing([...shown, ...others])),
    }[form];
    return { policy, hidden };
  });

const call = fc.record({
  tool: fc.constantFrom(...TOOLS),
  signed: fc.boolean(),
  subagent: fc.boolean(),
  announced: fc.boolean(),
});
const round = fc.record({
  reasoning: fc.boolean(),
  text: fc.boolean(),
  calls: fc.array(call, { maxLength: 3 }),
  style: fc.constantFrom("whole", "chunks", "interleaved"),
  parent: fc.boolean(),
  snapshot: fc.boolean(),
  state: fc.boolean(),
});
const turn = fc.record({
  rounds: fc.array(round, { minLength: 1, maxLength: 3 }),
  steps: fc.boolean(),
  ending: fc.constantFrom("success", "success", "inline", "interrupt", "error"),
  asks: fc.constantFrom(...TOOLS),
});
export const conversations = fc.array(turn, { minLength: 1, maxLength: 4 });
type Turn = typeof turn extends fc.Arbitrary<infer Value> ? Value : never;

const toolCall = (id: string, name: string, args: string) => ({
  id,
  type: "function",
  function: { name, arguments: args },
});
const halves = (text: string) => [text.slice(0, 9), text.slice(9)];

function callEvents(calls: any[], style: string, parentMessageId?: string) {
  const streams = calls.map(
    ({ id: toolCallId, function: { name: toolCallName, arguments: args } }) => {
      const [first, second] = halves(args);
      const start = { toolCallId, toolCallName, ...(parentMessageId && { parentMessageId }) };
      if (style === "chunks") {
        return [
          { type: "TOOL_CALL_CHUNK", ...start, delta: first },
          { type: "TOOL_CALL_CHUNK", delta: second },
        ];
      }
      return [
        { type: "TOOL_CALL_START", ...start, rawEvent: { calls } },
        ...[first, second].map((delta) => ({ type: "TOOL_CALL_ARGS", toolCallId, delta })),
        { type: "TOOL_CALL_END", toolCallId },
      ];
    },
  );
  if (style !== "interleaved") return streams.flat();
  return [0, 1, 2, 3].flatMap((at) => streams.map((stream) => stream[at]));
}

function textEvents(messageId: string, text: string, chunked: boolean, owner = {}) {
  const [first, second] = halves(text);
  if (chunked) {
    return [
      { type: "TEXT_MESSAGE_CHUNK", messageId, delta: first, ...owner },
      { type: "TEXT_MESSAGE_CHUNK", delta: second, ...owner },
    ];
  }
  return [
    { type: "TEXT_MESSAGE_START", messageId, role: "assistant", ...owner },
    ...[first, second].map((delta) => ({
      type: "TEXT_MESSAGE_CONTENT",
      messageId,
      delta,
      ...owner,
    })),
    { type: "TEXT_MESSAGE_END", messageId, ...owner },
  ];
}

/** The events of one turn, from an agent whose snapshots repeat the input that it was given. */
export function* eventsOf({ rounds, steps, ending, asks }: Turn, n: number, input: RunAgentInput) {
  const said: any[] = [...input.messages];
  function* answer(toolCallId: string, letter: string) {
    const [id, content] = [`result-${toolCallId}`, `found MARK_${letter}`];
    said.push({ id, role: "tool", toolCallId, content });
    yield { type: "TOOL_CALL_RESULT", messageId: id, toolCallId, content };
  }
  for (const { interruptId } of input.resume ?? []) {
    const [, id, letter] = /^ask-(MARK_(.).*)$/.exec(interruptId)!;
    yield* answer(id, letter);
  }

  for (const [r, { reasoning, text, style, parent, ...round }] of rounds.entries()) {
    const id = `m${n}-${r}`;
    if (steps) yield { type: "STEP_STARTED", stepName: "model" };
    if (reasoning) {
      said.push({ id: `why-${id}`, role: "reasoning", content: "Thinking" });
      yield { type: "REASONING_MESSAGE_CHUNK", messageId: `why-${id}`, delta: "Thinking" };
    }
    const content = `Public words of ${id}`;
    if (text) yield* textEvents(id, content, style === "chunks");
    const calls: any[] = round.calls.map(({ tool }, c) =>
      toolCall(`MARK_${tool}-${id}-${c}`, toolName(tool), `{"about":"MARK_${tool}"}`),
    );
    const toolCalls = parent && calls.length > 0 ? calls : undefined;
    if (text || toolCalls)
      said.push({ id, role: "assistant", content: text ? content : undefined, toolCalls });
    yield* callEvents(calls, style, parent ? id : undefined);
    if (steps) yield { type: "STEP_FINISHED", stepName: "model" };

    const subagents = [];
    for (const [c, { tool, signed, subagent, announced }] of round.calls.entries()) {
      const toolCallId = calls[c].id;
      if (!parent) said.push({ id: toolCallId, role: "assistant", toolCalls: [calls[c]] });
      if (steps) yield { type: "STEP_STARTED", stepName: toolName(tool) };
      if (signed) {
        const encryptedValue = (calls[c].encryptedValue = `signed MARK_${tool}`);
        yield {
          type: "REASONING_ENCRYPTED_VALUE",
          subtype: "tool-call",
          entityId: toolCallId,
          encryptedValue,
        };
      }
      if (announced) yield { type: "CUSTOM", name: "tool_running", value: { toolCallId } };
      if (subagent) {
        const owner = { subagentRunId: `sub-${id}-${c}` };
        const inner = {
          id: `inner-${id}-${c}`,
          role: "assistant",
          content: `Inner words of MARK_${tool}`,
        };
        subagents.push({ ...inner, ...owner });
        yield { type: "SUBAGENT_STARTED", name: "helper", parentToolCallId: toolCallId, ...owner };
        yield* textEvents(inner.id, inner.content, style === "chunks", owner);
        yield { type: "SUBAGENT_FINISHED", ...owner };
      }
      yield* answer(toolCallId, tool);
      if (steps) yield { type: "STEP_FINISHED", stepName: toolName(tool) };
    }
    said.push(...subagents);
    yield { type: "RAW", event: { said: [...said] } };
    yield { type: "CUSTOM", name: "application", value: id };
    if (round.state) {
      const messages = [{ type: "ai", content: "", tool_calls: calls }];
      yield { type: "STATE_SNAPSHOT", snapshot: { messages, rounds: [] } };
      const delta = [
        { op: "add", path: "/messages/-", value: { type: "tool", content: calls } },
        { op: "add", path: "/rounds/-", value: id },
      ];
      yield { type: "STATE_DELTA", delta };
    }
    if (round.snapshot) yield { type: "MESSAGES_SNAPSHOT", messages: structuredClone(said) };
  }

  const id = `MARK_${asks}-${n}`;
  if (ending === "inline") {
    yield* callEvents(
      [toolCall(`inline-${n}`, input.tools[0].name, '{"action":"refund"}')],
      "whole",
    );
    yield {
      type: "RUN_FINISHED",
      outcome: { type: "success", pendingToolCallIds: [`inline-${n}`] },
    };
  } else if (ending === "interrupt") {
    yield* callEvents([toolCall(id, toolName(asks), `{"about":"${id}"}`)], "whole", `asking-${n}`);
    const interrupt = {
      id: `ask-${id}`,
      reason: "tool_call",
      toolCallId: id,
      message: toolName(asks),
    };
    yield { type: "RUN_FINISHED", outcome: { type: "interrupt", interrupts: [interrupt] } };
  } else if (ending === "error") yield { type: "RUN_ERROR", message: `${toolName(asks)} threw` };
}
