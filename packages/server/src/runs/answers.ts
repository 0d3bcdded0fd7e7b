import type { Tool, ToolCall, ToolMessage } from "@ag-ui/core";
import { type Json, SurfaceError } from "@surfacekit/core";
import { parseArguments } from "../json.ts";
import type { Conversation } from "./conversation.ts";
import type { Offer } from "./offer.ts";
import { failedResult, type RunCalls } from "./run-calls.ts";
import type { RunTools } from "./run-tools.ts";

export interface AnswerParts {
  readonly conversation: Conversation;
  readonly tools: RunTools;
  readonly calls: RunCalls;
  readonly offer: Offer;
}

/** Lets a withheld call through, with an approver's arguments if there are any. */
type Release = (editedArgs: Json | undefined) => void;
type Answer = (call: ToolCall, release: Release) => Promise<ToolMessage | undefined>;

/** Deals with the calls that a step leaves waiting: pushes them, gates them or fails them. */
export class Answers {
  readonly #parts: AnswerParts;

  constructor(parts: AnswerParts) {
    this.#parts = parts;
  }

  /** Whether only the server can answer a call, so that the agent has to run again. */
  isOurs({ function: { name } }: ToolCall): boolean {
    const { tools } = this.#parts;
    const found = tools.find(name);
    return found ? found.origin === "registered" : tools.isOrphan(name);
  }

  /** Settles what it can, in parallel. Resolves with whether the agent is to run again. */
  async settle(): Promise<boolean> {
    const { conversation, tools } = this.#parts;
    const answered = await this.#each((call, release) =>
      this.isOurs(call) ? this.#push(call, release) : this.#clear(call, release),
    );
    const left = conversation.waiting();
    if (answered === 0 || left.some((call) => tools.find(call.function.name))) return false;
    // Providers refuse a history in which a call has no result.
    await this.#each((call, release) => this.#push(call, release));
    return true;
  }

  /** An interrupt leaves its calls to whoever resumes it, and the gate still has its say. */
  async suspend(): Promise<void> {
    await this.#each((call, release) => this.#clear(call, release));
  }

  /** Fails the calls that nobody will execute now. */
  async abandon(code: "cancelled" | "limit_exceeded", why: string): Promise<void> {
    const { conversation, tools, calls } = this.#parts;
    const error = new SurfaceError(code, `${why} The call was not made.`);
    await this.#each(async (call) => {
      const { id: toolCallId, function: made } = call;
      if (this.isOurs(call)) {
        const name = tools.find(made.name)?.tool.name ?? made.name;
        return calls.refuse(
          { toolCallId, name, args: parseArguments(made.arguments) ?? made.arguments },
          error,
        );
      }
      return conversation.isWithheld(toolCallId) ? failedResult(toolCallId, error) : undefined;
    });
  }

  /**
   * The audience gets each result when it is ready, and the agent all in the calls' order. Withheld
   * calls run as they are decided, and are shown in that order too, which the next turn then has.
   */
  async #each(answer: Answer): Promise<number> {
    const { conversation } = this.#parts;
    let shown: Promise<void> | undefined;
    const answers = conversation.waiting().map(async (call) => {
      const cleared = Promise.withResolvers<Json | undefined>();
      const answered = answer(call, cleared.resolve);
      if (conversation.isWithheld(call.id)) {
        const show = Promise.race([
          cleared.promise.then((edited) => () => conversation.release(call.id, edited)),
          answered.then(() => () => conversation.releaseAnswered(call.id)),
        ]);
        await (shown = Promise.all([show, shown]).then(([now]) => now()));
      }
      const result = await answered;
      if (result) conversation.announce(result);
      return result ?? [];
    });
    const results = (await Promise.all(answers)).flat();
    for (const result of results) conversation.record(result);
    return results.length;
  }

  async #push(call: ToolCall, release: Release): Promise<ToolMessage> {
    const { tools, calls, offer } = this.#parts;
    const toolCallId = call.id;
    const found = tools.find(call.function.name);
    const name = found?.tool.name ?? call.function.name;
    const offered = found && offer.get(name);
    const args = parseArguments(call.function.arguments);
    if (offered && args !== undefined) {
      return (await calls.push(offered, { toolCallId, args }, release)).result;
    }
    const error = offered
      ? notJson(name)
      : new SurfaceError("unknown_tool", `No client offers the tool ${JSON.stringify(name)}.`);
    return calls.refuse({ toolCallId, name, args: args ?? call.function.arguments }, error);
  }

  /** Lets a withheld call go on to the requester, or resolves with the gate's refusal. */
  async #clear(call: ToolCall, release: Release): Promise<ToolMessage | undefined> {
    const { conversation, tools } = this.#parts;
    if (!conversation.isWithheld(call.id)) return undefined;
    const found = tools.asClientSees(call.function.name);
    try {
      release(found?.origin === "inline" ? await this.#gate(call, found.tool) : undefined);
      return undefined;
    } catch (error) {
      if (error instanceof SurfaceError) return failedResult(call.id, error);
      throw error;
    }
  }

  async #gate(call: ToolCall, tool: Tool): Promise<Json | undefined> {
    const { name } = tool;
    const args = parseArguments(call.function.arguments);
    if (args === undefined) throw notJson(name);
    const approval = await this.#parts.calls.approve({ name, args, toolCallId: call.id }, tool);
    return approval?.edited ? approval.args : undefined;
  }
}

function notJson(name: string): SurfaceError {
  const message = `The arguments of the call to ${JSON.stringify(name)} are not valid JSON.`;
  return new SurfaceError("invalid_arguments", message);
}
