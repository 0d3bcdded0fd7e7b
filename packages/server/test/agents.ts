import { HttpAgent } from "@ag-ui/client";
import type { Message, RunAgentInput, Tool } from "@ag-ui/core";
import { readStream } from "test-support/sse";
import type { AgentContext } from "../src/index.ts";

export const say = (text: string, messageId: string = crypto.randomUUID()) => [
  { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
  { type: "TEXT_MESSAGE_CONTENT", messageId, delta: text },
  { type: "TEXT_MESSAGE_END", messageId },
];

/** A call's events. Arguments that are a string are sent as they are. */
export const call = (toolCallId: string, toolCallName: string, args: unknown = {}) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName },
  {
    type: "TOOL_CALL_ARGS",
    toolCallId,
    delta: typeof args === "string" ? args : JSON.stringify(args),
  },
  { type: "TOOL_CALL_END", toolCallId },
];

export const question: Message[] = [{ id: "u1", role: "user", content: "Hello" }];

type Step = object[] | ((input: RunAgentInput, context: AgentContext) => object[]);

/** An agent that plays one step each time it is invoked, and then says "Done". */
export function scripted(...steps: Step[]) {
  const inputs: RunAgentInput[] = [];
  const contexts: AgentContext[] = [];
  async function* agent(input: RunAgentInput, context: AgentContext): AsyncGenerator<any> {
    const step = steps[inputs.length] ?? say("Done");
    inputs.push(structuredClone(input));
    contexts.push(context);
    const { threadId, runId } = input;
    yield { type: "RUN_STARTED", threadId, runId };
    const events: any[] = typeof step === "function" ? step(input, context) : step;
    const ending = /^RUN_(FINISHED|ERROR)$/.test(events.at(-1)?.type) ? events.at(-1) : undefined;
    yield* events.filter((event) => event !== ending);
    yield {
      type: "RUN_FINISHED",
      ...(ending?.type !== "RUN_ERROR" && { threadId, runId }),
      ...ending,
    };
  }
  return Object.assign(agent, { inputs, contexts });
}

export const resultsIn = (messages: readonly Message[] = []) =>
  messages.filter((message) => message.role === "tool");

/** Each result's failure code, or its content. */
export const outcomesIn = (messages?: readonly Message[]) =>
  resultsIn(messages).map(({ metadata, content }) => metadata?.surfacekit?.code ?? content);

/** The stock client, which also checks every stream. `wire` is all that it has been sent. */
export function requester(url: string, user = "bot", messages = question) {
  const seen = { wire: "", events: [] as any[] };
  const agent = new HttpAgent({
    url,
    headers: { "x-user": user },
    threadId: "t1",
    initialMessages: messages,
    async fetch(target, init) {
      const response = await fetch(target, init);
      const text = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          seen.wire += Buffer.from(chunk).toString();
          controller.enqueue(chunk);
        },
      });
      return new Response(response.body!.pipeThrough(text), response);
    },
  });
  const run = (tools: Tool[] = [], more = {}) =>
    agent.runAgent({ tools, ...more }, { onEvent: ({ event }) => void seen.events.push(event) });
  return Object.assign(seen, { agent, run });
}

export function postRun(url: string, input = {}, user = "bot") {
  const body = JSON.stringify({ threadId: "t1", runId: "r1", messages: question, ...input });
  return fetch(url, { method: "POST", headers: { "x-user": user }, body });
}

/** The events of a run, as they crossed the wire. */
export async function eventsOfRun(...request: Parameters<typeof postRun>) {
  const stream = readStream(await postRun(...request));
  await stream.ended;
  return stream.events;
}
