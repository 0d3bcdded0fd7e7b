import { HttpAgent } from "@ag-ui/client";
import type { Interrupt } from "@ag-ui/core";

export const CONFIRM_ACTION = {
  name: "confirm_action",
  description: "Ask the user to confirm",
  parameters: { type: "object", properties: { action: { type: "string" } }, required: ["action"] },
};

/** A user in a thread of their own, with the stock client. */
export class Chat {
  readonly client: HttpAgent;
  readonly events: any[] = [];
  /** Every response's body. */
  bytes = "";
  interrupts: Interrupt[] = [];
  tools = [CONFIRM_ACTION];

  constructor(url: string, user = "user-1") {
    this.client = new HttpAgent({
      url,
      threadId: crypto.randomUUID(),
      headers: { authorization: `Bearer ${user}` },
      fetch: async (url, init) => {
        const response = await fetch(url, init);
        this.bytes += await response.clone().text();
        return response;
      },
    });
  }

  say(content: string) {
    this.client.addMessage({ id: crypto.randomUUID(), role: "user", content });
    return this.run();
  }

  /** Answers the interrupt that the last run ended with. */
  resume(payload: unknown) {
    const { id: interruptId, reason, toolCallId } = this.interrupts.at(-1)!;
    // CopilotKit's built-in agent emits no result for such a call, so its client has to keep one.
    if (reason === "tool_call" && toolCallId) {
      const content = JSON.stringify(payload);
      this.client.addMessage({ id: crypto.randomUUID(), role: "tool", toolCallId, content });
    }
    return this.run({ resume: [{ interruptId, status: "resolved", payload }] });
  }

  /** Answers the latest call to the client's own tool. */
  confirm() {
    const toolCallId = this.calls.findLast((call) => call.function.name === "confirm_action")!.id;
    this.client.addMessage({ id: crypto.randomUUID(), role: "tool", toolCallId, content: "yes" });
    return this.run();
  }

  async run(parameters = {}) {
    await this.client.runAgent(
      { tools: this.tools, ...parameters },
      { onEvent: ({ event }) => void this.events.push(event) },
    );
    const last = this.events.at(-1);
    if (last.type !== "RUN_FINISHED") throw new Error(`The run failed: ${JSON.stringify(last)}`);
    this.interrupts.push(...(last.outcome?.interrupts ?? []));
  }

  get calls() {
    return this.client.messages.flatMap((message) =>
      message.role === "assistant" ? (message.toolCalls ?? []) : [],
    );
  }
}
