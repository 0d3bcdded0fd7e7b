import type { AGUIEvent, ToolCall } from "@ag-ui/core";
import type { HiddenReason } from "./events.ts";
import { unwrapped } from "./names.ts";
import type { Past } from "./past.ts";
import { Secrets } from "./secrets.ts";
import type { Standing, ToolDirectory } from "./tools.ts";

/** One call, and what the client may know of it. */
export interface Call extends Standing {
  readonly id: string;
  /** The name that the agent used. */
  readonly called: string;
  readonly holderId: string | undefined;
  /** The subagent that made it. */
  readonly owner: string | undefined;
  /** How many steps had started by then. */
  readonly step: number;
  /** How many calls the run had made before it. Less than none for an earlier run's. */
  order: number;
  /** Whether this run made it, or made it again. */
  fresh: boolean;
  args: string;
  ended: boolean;
  answered: boolean;
  /** Its result, if the input had one. */
  result: unknown;
  /** Its events so far, while it is not known whether they may go out. */
  queue: AGUIEvent[] | undefined;
  projectionId: string | undefined;
}

type Place = Pick<Call, "id" | "called"> & Partial<Pick<Call, "holderId" | "owner" | "args">>;

export function isShown(call: Call | undefined): boolean {
  return call?.verdict === "public" && !call.queue;
}

/** The calls of a thread. Models repeat ids, so an id alone means the latest call that has it. */
export class Ledger {
  readonly secrets = new Secrets();
  /** The server's own calls that may be private and have no result yet. */
  readonly running = new Set<Call>();
  /** The calls that this run made. */
  readonly made: Call[] = [];
  steps = 0;
  /** The call whose result came last. */
  lastAnswered: Call | undefined;
  readonly #tools: ToolDirectory;
  readonly #onHidden: (call: Call) => void;
  readonly #latest = new Map<string, Call>();
  readonly #placed = new Map<string, Call>();
  /** Not in `#placed` yet. Only snapshots ask for it, and most agents send none. */
  readonly #unplaced: Call[] = [];
  readonly #hiddenIds = new Set<string>();
  readonly #hiddenNames = new Set<string>();
  /** The server's tools that this run has called in public. */
  readonly #shownNames = new Set<string>();

  constructor(tools: ToolDirectory, past: Past, onHidden: (call: Call) => void) {
    this.#tools = tools;
    this.#onHidden = onHidden;
    for (const name of [...tools.rules.hidden, ...tools.namespace.byAgentName.keys()]) {
      if (tools.standingOf(name).verdict === "private") this.hideName(name);
    }
    for (const call of past.refused) this.hideName(call.function.name);
    this.#recall(past);
  }

  latest(id: string): Call | undefined {
    return this.#latest.get(id);
  }

  /** The call with this id in this message. */
  placed(holderId: string, id: string): Call | undefined {
    for (const call of this.#unplaced.splice(0)) {
      this.#placed.set(`${call.holderId ?? call.id}\n${call.id}`, call);
    }
    return this.#placed.get(`${holderId}\n${id}`);
  }

  everHid(id: string): boolean {
    return this.#hiddenIds.has(id);
  }

  /** Whether a tool that may be private is at work under this name. */
  readonly isRunning = (name: string): boolean => {
    for (const call of this.running) if ((unwrapped(call.name) ?? call.name) === name) return true;
    return false;
  };

  /** Whether a name is an exposed tool's. No name that a client chose counts, or it could mask one. */
  isExposed(name: string): boolean {
    if (!this.#shownNames.has(name) && !this.#tools.rules.exposed.has(name)) return false;
    return this.#tools.standingOf(name).verdict === "public";
  }

  /** The private calls without a result, which a later run may answer. */
  open(): Call[] {
    return [...this.#latest.values()].filter((call) => !call.answered && !isShown(call));
  }

  /** Enters a call of this run. One that a resumed run sends again stays as private as it was. */
  begin(place: Place, forced?: HiddenReason): Call {
    const before = this.#latest.get(place.id);
    const call = this.#enter(place, true);
    const again = before && !before.answered && before.called === place.called;
    if (again) call.projectionId = before.projectionId;
    call.order = again ? before.order : this.made.length;
    if (before) this.running.delete(before);
    this.#latest.set(call.id, call);
    this.made.push(call);

    const stays = again && before.verdict === "private" && call.verdict === "held";
    const reason = forced ?? (stays ? before.reason : undefined);
    if (reason || call.verdict === "private") this.hide(call, reason ?? call.reason);
    else if (call.verdict === "held") this.#conceal(call);
    else this.secrets.delete(call.id);
    if (call.verdict === "public" && !call.isClients) this.#shownNames.add(call.called);
    if (call.verdict === "held") call.queue = [];
    if (call.verdict !== "public" && !call.isClients) this.running.add(call);
    return call;
  }

  /** Enters a call of an earlier run. */
  recall(place: Place, hidden = false): Call {
    const call = this.#enter(place, false);
    if (!this.#latest.get(call.id)?.fresh) this.#latest.set(call.id, call);
    if (hidden || call.verdict !== "public") this.hide(call, call.reason);
    return call;
  }

  /** Notes a call that the agent has made and not sent. If it is private, its tool may be running. */
  expect(place: Place): void {
    if (this.#latest.has(place.id) || this.#tools.standingOf(place.called).verdict !== "private")
      return;
    const call = this.recall({ ...place, args: "" });
    if (!call.isClients) this.running.add(call);
  }

  hide(call: Call, reason: HiddenReason): void {
    call.verdict = "private";
    call.reason = reason;
    call.queue = undefined;
    this.#hiddenIds.add(call.id);
    this.#conceal(call);
    if (call.fresh) this.#onHidden(call);
  }

  /** Makes a held call public. */
  clear(call: Call): void {
    call.verdict = "public";
    this.running.delete(call);
    this.secrets.delete(call.id);
    this.secrets.delete(call.name);
    this.#hiddenNames.delete(call.called);
  }

  answer(call: Call): void {
    call.answered = true;
    this.lastAnswered = call;
    this.running.delete(call);
    // The server ran it, so it was the server's.
    if (call.verdict === "held") this.hide(call, call.reason);
  }

  /** Notes a tool's names as secret, unless it is public. */
  hideName(called: string): void {
    const { name, verdict } = this.#tools.standingOf(called);
    if (verdict === "public" || this.#hiddenNames.has(called)) return;
    this.#hiddenNames.add(called);
    this.secrets.add(called);
    this.secrets.add(name);
    // Frameworks wrap a name, and use the bare one elsewhere.
    const bare = unwrapped(called);
    if (bare !== undefined) this.hideName(bare);
  }

  #conceal(call: Call): void {
    this.secrets.add(call.id);
    this.hideName(call.called);
  }

  #enter({ id, called, holderId, owner, args }: Place, fresh: boolean): Call {
    const { name, verdict, reason, isClients } = this.#tools.standingOf(called);
    const call: Call = {
      id,
      called,
      name,
      verdict,
      reason,
      isClients,
      holderId,
      owner,
      step: this.steps,
      order: -1,
      fresh,
      args: args ?? "",
      ended: args !== undefined,
      answered: false,
      result: undefined,
      queue: undefined,
      projectionId: undefined,
    };
    this.#unplaced.push(call);
    return call;
  }

  #recall({ given, restored, openCalls, resumes }: Past): void {
    for (const message of given.messages) {
      if (message.role === "user") this.running.clear();
      const answered = message.role === "tool" && this.#latest.get(message.toolCallId);
      if (answered) {
        answered.result = message.content;
        this.answer(answered);
      }
      if (message.role !== "assistant") continue;
      for (const made of message.toolCalls ?? []) {
        const call = this.recall(placeOf(made, message), restored.has(made));
        if (call.verdict === "private" && !call.isClients) this.running.add(call);
      }
    }
    for (const [id, { name, projectionId }] of openCalls) {
      let call = this.#latest.get(id);
      if (call?.verdict !== "private" || call.called !== name) {
        call = this.recall({ id, called: name }, true);
        if (resumes) this.running.add(call);
      }
      call.projectionId = projectionId;
    }
  }
}

export function placeOf(call: ToolCall, holder: { id: string; subagentRunId?: string }): Place {
  const { name: called, arguments: args } = call.function;
  return {
    id: call.id,
    called,
    args,
    holderId: holder.id,
    owner: holder.subagentRunId ?? undefined,
  };
}
