import { HttpAgent, type RunAgentParameters } from "@ag-ui/client";
import type { Message, RunAgentInput } from "@ag-ui/core";
import { onTestFinished } from "vitest";
import { createSurfaceServer, type SurfaceServerOptions, visibility } from "../src/index.ts";
import { tool } from "./wire.ts";

export const PRIVATE = "lookup_customer_record";
export const exposingSearch = visibility().exposeTool("web_search");
export const confirm = tool("confirm_action");
const MARKERS = /lookup_customer_record|call_priv|CANA|RY_ARG/g;

export const markersIn = (value: unknown) => JSON.stringify(value).match(MARKERS) ?? [];
export const typesOf = (events: any[]) => events.map(({ type }) => type);
export const ofType = (events: any[], type: string) => events.filter((e) => e.type === type);
export const user = (id: string, content = id): Message => ({ id, role: "user", content });

export const calling = (toolCallId: string, toolCallName: string, args: string, more = {}) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName, ...more },
  ...(args ? [{ type: "TOOL_CALL_ARGS", toolCallId, delta: args }] : []),
  { type: "TOOL_CALL_END", toolCallId },
];
export const result = (toolCallId: string, content: string, messageId = `r-${toolCallId}`) => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});
export const privateCall = (more = {}, id = "call_priv_1") =>
  calling(id, PRIVATE, '{"customerId":"CANARY_ARG"}', more);
export const privateResult = result("call_priv_1", '{"tier":"gold","note":"CANARY_RESULT"}');
export const interrupted = (...interrupts: object[]) => ({
  type: "RUN_FINISHED",
  outcome: { type: "interrupt", interrupts },
});

/** A script is a run's events, with or without its first and last. */
export type Script = any[] | ((input: RunAgentInput) => Iterable<any> | AsyncIterable<any>);

async function* play(script: Script, input: RunAgentInput) {
  const ids = { threadId: input.threadId, runId: input.runId };
  let last: string | undefined;
  for await (const event of typeof script === "function" ? script(input) : script) {
    if (!last && event.type !== "RUN_STARTED") yield { type: "RUN_STARTED", ...ids };
    last = event.type;
    yield last === "RUN_FINISHED" || last === "RUN_STARTED" ? { ...event, ...ids } : event;
  }
  if (!last) yield { type: "RUN_STARTED", ...ids };
  if (last !== "RUN_FINISHED" && last !== "RUN_ERROR") yield { type: "RUN_FINISHED", ...ids };
}

type Respond = (request: Request) => Promise<Response>;

/** The stock client, which checks every stream, in a conversation with a scripted agent. */
function client(respond: Respond, scripts: Map<string, Script>, messages: Message[]) {
  let wire = "";
  const agent = new HttpAgent({
    url: "http://localhost/ag-ui",
    threadId: "t1",
    initialMessages: messages,
    async fetch(url, init) {
      const response = await respond(new Request(url, init));
      wire = await response.text();
      return new Response(wire, response);
    },
  });
  /** Resolves with the events that crossed the wire. */
  async function turn(script: Script, parameters: RunAgentParameters = {}): Promise<any[]> {
    const { runId = crypto.randomUUID() } = parameters;
    scripts.set(runId, script);
    await agent.runAgent({ runId, tools: [confirm], ...parameters }).catch((error) => {
      if (!wire.includes('"RUN_ERROR"')) throw error;
    });
    return [...wire.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
  }
  return { agent, turn };
}

/** A server whose policy exposes `web_search` alone, unless the options say otherwise. */
export function filtered(options: Partial<SurfaceServerOptions> = {}, messages = [user("u1")]) {
  const scripts = new Map<string, Script>();
  const seen = { inputs: [] as RunAgentInput[], events: [] as any[], errors: [] as any[] };
  const server = createSurfaceServer({
    authenticate: (request) => request.headers.get("x-user") ?? "ada",
    visibility: exposingSearch,
    onEvent: (event) => seen.events.push(event),
    onError: (error, context) => seen.errors.push({ error, ...context }),
    agent(input) {
      seen.inputs.push(structuredClone(input));
      return play(scripts.get(input.runId) ?? [], input);
    },
    ...options,
  });
  onTestFinished(() => server.close());
  const another = (initial: Message[]) => client(server.fetch, scripts, initial);
  /** What the agent was last given. */
  const given = () => seen.inputs.at(-1)!.messages;
  return { ...seen, ...another(messages), server, scripts, another, given };
}

/** The same conversation with nothing between the client and the agent. */
export function unfiltered(messages = [user("u1")]) {
  const scripts = new Map<string, Script>();
  const inputs: RunAgentInput[] = [];
  async function respond(request: Request) {
    const input: RunAgentInput = await request.json();
    inputs.push(input);
    let body = "";
    for await (const event of play(scripts.get(input.runId)!, input)) {
      body += `data: ${JSON.stringify(event)}\n\n`;
    }
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  }
  return { ...client(respond, scripts, messages), inputs, given: () => inputs.at(-1)!.messages };
}

/** A value with the client's tool under its own name. */
export const unprefixed = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value).replaceAll("client_confirm_action", "confirm_action"));
