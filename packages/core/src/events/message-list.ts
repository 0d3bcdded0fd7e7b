import type { Message, ToolCall, ToolMessage } from "@ag-ui/core";

/** Where the calls that share an id are. Models repeat ids such as `call_1` from turn to turn. */
interface CallPlaces {
  first: ToolCall;
  holder: Message;
  newestGroup: number;
  unansweredGroups: number[];
}

/**
 * Messages in order, with lookups and insertions in constant time. They are kept in groups, each a
 * message and the results and activities after it, so placing a result appends it to a group.
 * Where ids repeat, a lookup finds the first.
 */
export class MessageList {
  readonly #groups: Message[][] = [[]];
  readonly #byId = new Map<string, { message: Message; group: number }>();
  readonly #calls = new Map<string, CallPlaces>();
  readonly #results = new Map<string, ToolMessage>();

  /** Copies what events can change, so that `messages` stay as they are. */
  constructor(messages: readonly Message[]) {
    for (const message of messages) this.append(message);
  }

  toArray(): Message[] {
    return this.#groups.flat();
  }

  find(id: string): Message | undefined {
    return this.#byId.get(id)?.message;
  }

  findCall(id: string): ToolCall | undefined {
    return this.#calls.get(id)?.first;
  }

  findHolder(toolCallId: string): Message | undefined {
    return this.#calls.get(toolCallId)?.holder;
  }

  findResult(id: string, toolCallId: string): ToolMessage | undefined {
    return this.#results.get(resultKey(id, toolCallId));
  }

  /** Adds a copy at the end, and returns it. */
  append(original: Message): Message {
    const message = { ...original };
    if (message.role !== "tool" && message.role !== "activity") this.#groups.push([]);
    const group = this.#groups.length - 1;
    this.#insert(message, group);
    if (message.role === "assistant" && message.toolCalls) {
      message.toolCalls = message.toolCalls.map((call) => this.#indexCall(call, message, group));
    } else if (message.role === "tool") {
      const places = this.#calls.get(message.toolCallId);
      if (places?.unansweredGroups.at(-1) === places?.newestGroup) places?.unansweredGroups.pop();
    }
    return message;
  }

  /** Adds a call to an assistant message: the first with its id, or else the one just appended. */
  addCall(holder: Message & { toolCalls?: ToolCall[] }, call: ToolCall): void {
    const known = this.#byId.get(holder.id);
    const group = known?.message === holder ? known.group : this.#groups.length - 1;
    (holder.toolCalls ??= []).push(this.#indexCall(call, holder, group));
  }

  /** Lets a new call take an answered one's id, unless `holderId` shows it to be the same call. */
  freeCallId(id: string, holderId: string | undefined): void {
    const holder = holderId === undefined ? undefined : this.find(holderId);
    if (holder?.role === "assistant" && holder.toolCalls?.some((call) => call.id === id)) return;
    if (this.#calls.get(id)?.unansweredGroups.length === 0) this.#calls.delete(id);
  }

  /** Places a result after the newest call that still waits for it. */
  addResult(result: ToolMessage): void {
    const places = this.#calls.get(result.toolCallId);
    const group = places?.unansweredGroups.pop() ?? places?.newestGroup;
    this.#insert(result, group ?? this.#groups.length - 1);
  }

  #insert(message: Message, group: number): void {
    this.#groups[group]?.push(message);
    if (group < (this.#byId.get(message.id)?.group ?? Infinity)) {
      this.#byId.set(message.id, { message, group });
    }
    if (message.role !== "tool") return;
    const key = resultKey(message.id, message.toolCallId);
    if (!this.#results.has(key)) this.#results.set(key, message);
  }

  #indexCall(original: ToolCall, holder: Message, group: number): ToolCall {
    const call = { ...original, function: { ...original.function } };
    const places = this.#calls.get(call.id);
    if (!places) {
      this.#calls.set(call.id, {
        first: call,
        holder,
        newestGroup: group,
        unansweredGroups: [group],
      });
    } else if (places.newestGroup !== group) {
      places.newestGroup = group;
      places.unansweredGroups.push(group);
    }
    return call;
  }
}

/** Tells results apart, when neither a message's id nor a call's is unique. */
function resultKey(id: string, toolCallId: string): string {
  return `${id.length}:${id}${toolCallId}`;
}
