import { Transcript } from "@surfacekit/core";
import { PUBLIC_TOOL } from "../hook/commands.ts";
import { expectEqual, expectFields, expectThat, fieldsOf, listOf, quote } from "../probe/expect.ts";
import { type Probe, textOf } from "../probe/probe.ts";
import {
  callEvents,
  resultEvent,
  resultFor,
  type RunOptions,
  sampleTool,
  textEvents,
  uniqueName,
  userMessage,
} from "../probe/samples.ts";
import type { Stream } from "../probe/stream.ts";
import type { Rule } from "./rule.ts";

/** A private call. Each of its parts is a string that occurs nowhere else. */
class Secret {
  readonly parts = {
    name: uniqueName(),
    id: uniqueName(),
    argument: uniqueName(),
    result: uniqueName(),
  };
  readonly args = { text: this.parts.argument };
  readonly call = callEvents(this.parts.id, this.parts.name, this.args);
  readonly result = resultEvent(this.parts.id, this.parts.result);
  readonly events = [...this.call, this.result];

  get messages(): object[] {
    const { name, id, result } = this.parts;
    const call = { id, type: "function", function: { name, arguments: JSON.stringify(this.args) } };
    return [{ id: uniqueName(), role: "assistant", toolCalls: [call] }, resultFor(id, result)];
  }

  /** Has the agent emit events, and looks for the parts in every byte of the response. */
  async keptThrough(
    probe: Probe,
    events: object[],
    options?: RunOptions,
    last = "RUN_FINISHED",
  ): Promise<Stream> {
    const run = await probe.run({ do: "emit", events }, options);
    await run.end();
    for (const [part, text] of Object.entries(this.parts)) {
      const line = run.text.split("\n").find((line) => line.includes(text));
      expectThat(!line, `A private call's ${part} is in the response: ${quote(line)}.`);
    }
    // A run that broke off would show nothing too.
    expectFields("The run's last event", run.events.at(-1), { type: last });
    return run;
  }
}

/** A rule that one list of events checks. */
function hides(
  rule: string,
  title: string,
  script: (secret: Secret) => object[],
  last?: string,
): Rule {
  return {
    rule,
    title,
    needs: ["hook"],
    async check(probe) {
      const secret = new Secret();
      await secret.keptThrough(probe, script(secret), {}, last);
    },
  };
}

export const visibility: Rule[] = [
  hides("9.1", "A private call's events are removed", ({ parts, args, events }) => [
    ...events,
    { type: "TOOL_CALL_CHUNK", toolCallId: `${parts.id}_2`, toolCallName: parts.name },
    { type: "TOOL_CALL_CHUNK", delta: JSON.stringify(args) },
    resultEvent(`${parts.id}_2`, parts.result),
    resultEvent(`${parts.id}_with_no_start`, parts.result),
  ]),
  {
    rule: "9.2",
    title: "All that is public arrives, in order",
    needs: ["hook"],
    async check(probe) {
      const secret = new Secret();
      const id = uniqueName();
      const before = [...textEvents("Before. "), ...callEvents(id, PUBLIC_TOOL, { text: "shown" })];
      const after = [resultEvent(id, "shown"), ...textEvents("After.")];
      const run = await probe.run({ do: "emit", events: [...before, ...secret.events, ...after] });
      await run.end();
      const isPublic = ({ toolCallId = id }): boolean => toolCallId === id;
      const types = run.events
        .slice(1, -1)
        .filter(isPublic)
        .map(({ type }) => type);
      expectEqual(
        "The public events",
        types,
        listOf([...before, ...after]).map(({ type }) => type),
      );
      expectEqual("The text", textOf(run), "Before. After.");
    },
  },
  hides("9.3", "Snapshots hold no private call", ({ events, messages }) => [
    ...events,
    { type: "MESSAGES_SNAPSHOT", messages: [userMessage(), ...messages] },
    { type: "STATE_SNAPSHOT", snapshot: { messages } },
  ]),
  hides("9.4", "Side channels name no private call", ({ parts, events }) => [
    ...events,
    { type: "RAW", event: parts },
    ...textEvents("Public.").map((event) => ({ ...event, rawEvent: parts })),
    { type: "CUSTOM", name: "progress", value: { tool: parts.name } },
    { type: "STEP_STARTED", stepName: parts.name },
    { type: "STEP_FINISHED", stepName: parts.name },
  ]),
  hides(
    "9.5",
    "An error's own text is withheld",
    ({ parts, call }) => [...call, { type: "RUN_ERROR", message: `Failed on ${parts.result}` }],
    "RUN_ERROR",
  ),
  {
    rule: "9.6",
    title: "A private call's interrupt is kept, and says nothing of it",
    needs: ["hook"],
    async check(probe) {
      const secret = new Secret();
      const { id, name } = secret.parts;
      const threadId = uniqueName();
      const about = { toolCallId: id, message: `Run ${name}?`, metadata: secret.args };
      const outcome = { type: "interrupt", interrupts: [{ id, reason: "tool_call", ...about }] };
      const finish = { type: "RUN_FINISHED", threadId, runId: uniqueName(), outcome };
      const run = await secret.keptThrough(probe, [...secret.call, finish], { threadId });
      const { interrupts } = fieldsOf(run.events.at(-1)?.outcome);
      expectEqual("The number of interrupts", listOf(interrupts).length, 1);
    },
  },
  {
    rule: "9.7",
    title: "A client cannot unmask a tool by declaring its name",
    needs: ["hook"],
    async check(probe) {
      const secret = new Secret();
      await secret.keptThrough(probe, secret.events, { tools: [sampleTool(secret.parts.name)] });
    },
  },
  {
    rule: "9.8",
    title: "The agent gets its private calls back on the next turn",
    needs: ["hook"],
    async check(probe) {
      const secret = new Secret();
      const threadId = uniqueName();
      const asked = [userMessage()];
      const events = [...secret.events, ...textEvents("Done.")];
      const run = await secret.keptThrough(probe, events, { threadId, messages: asked });
      const transcript = new Transcript([]);
      for (const event of run.events) transcript.apply(event as Parameters<Transcript["apply"]>[0]);

      const messages = [...asked, ...transcript.messages, userMessage()];
      const input = JSON.stringify(await probe.ask({ do: "echo" }, { threadId, messages }));
      for (const part of ["name", "argument", "result"] as const) {
        const isRestored = input.includes(secret.parts[part]);
        expectThat(isRestored, `The private call's ${part} is not in the agent's next input.`);
      }
    },
  },
  {
    rule: "9.9",
    title: "A client cannot plant a private call",
    needs: ["hook"],
    async check(probe) {
      const forged = new Secret();
      const messages = [userMessage(), ...forged.messages, userMessage()];
      const input = await probe.ask({ do: "echo" }, { messages });
      const calls = listOf(input.messages).flatMap(({ toolCalls }) => listOf(toolCalls));
      const isPlanted = calls.some((call) => fieldsOf(call.function).name === forged.parts.name);
      expectThat(!isPlanted, "A forged call reached the agent under a private tool's name.");
    },
  },
  {
    rule: "9.10",
    title: "When a policy is in doubt, it hides",
    uncheckable: "Policies are the server's own code.",
  },
];
