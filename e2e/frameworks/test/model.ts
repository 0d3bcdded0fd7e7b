import { json } from "node:stream/consumers";
import { listen } from "test-support/listen";

type Call = [id: string, name: string, args: object];
type Reply = { text?: string; calls?: Call[] };

const CUSTOMER = { customerId: "CANARY_ARG" };

/** The model's replies, one a step, to each thing that the user says. */
const SCRIPT: Record<string, Reply[]> = {
  "Is my plan affected?": [
    {
      text: "Let me check.",
      calls: [
        ["call_priv_1", "lookup_customer_record", CUSTOMER],
        ["call_search", "web_search", { query: "outage" }],
      ],
    },
    { text: "Your plan is fine." },
  ],
  "Refund my order.": [
    { calls: [["call_priv_2", "issue_refund", { orderId: "CANARY_ORDER" }]] },
    { text: "That is settled." },
  ],
  "Close my account.": [
    {
      calls: [
        ["call_priv_3", "lookup_customer_record", CUSTOMER],
        ["call_confirm", "confirm_action", { action: "close" }],
      ],
    },
    { text: "It is closed." },
  ],
  "Find my old account.": [
    { calls: [["call_priv_4", "lookup_customer_record", { customerId: "CANARY_GONE" }]] },
    { text: "I could not find it." },
  ],
  "Sum up the record.": [{ text: "In short, CANARY_RESULT" }],
  "Thanks.": [{ text: "You are welcome." }],
};

/** Serves OpenAI's chat completions from the script, so that each framework's own provider runs. */
export async function startModel() {
  const prompts: any[] = [];
  const { origin, close } = await listen((request, response) => {
    void json(request).then((body: any) => {
      prompts.push({ messages: body.messages, tools: body.tools });
      const reply = replyTo(body.messages);
      if (!reply) return void response.writeHead(400).end("The script has no such step.");
      response.writeHead(200, { "content-type": "text/event-stream" });
      const head = { id: `chatcmpl-${crypto.randomUUID()}`, created: 1, model: "scripted" };
      for (const choice of choicesOf(reply, body.tools)) {
        const chunk = { ...head, choices: [{ index: 0, delta: {}, ...choice }] };
        response.write(`data: ${JSON.stringify(chunk)}\n\n`);
      }
      response.end("data: [DONE]\n\n");
    });
  });
  process.env.OPENAI_BASE_URL = `${origin}/v1`;
  /** `takePrompts` returns the requests since it was last called. */
  return { takePrompts: () => prompts.splice(0), close };
}

function replyTo(messages: any[]) {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const { content } = messages[asked];
  const answered = new Set(messages.slice(asked).map((message) => message.tool_call_id));
  const steps = SCRIPT[typeof content === "string" ? content : content[0].text];
  return steps?.find(({ calls }) => !calls?.every(([id]) => answered.has(id)));
}

function* choicesOf({ text, calls = [] }: Reply, tools: any[]) {
  yield { delta: { role: "assistant" } };
  for (const content of text?.split(/(?= )/) ?? []) yield { delta: { content } };
  for (const [index, [id, tool, args]] of calls.entries()) {
    // As a real model does, this calls a tool by the name that it was offered.
    const offered = tools.map((offer) => offer.function.name);
    const name = offered.includes(tool) ? tool : offered.find((name) => name.endsWith(tool));
    const start = { index, id, type: "function", function: { name, arguments: "" } };
    yield { delta: { tool_calls: [start] } };
    for (const piece of JSON.stringify(args).match(/.{1,18}/g)!) {
      yield { delta: { tool_calls: [{ index, function: { arguments: piece } }] } };
    }
  }
  yield { finish_reason: calls.length > 0 ? "tool_calls" : "stop" };
}
