import type { CustomEvent, Interrupt } from "@ag-ui/core";
import { isRecord, keeping, parseJson, someWithin } from "../../json.ts";
import { randomId } from "../../random-id.ts";
import { type Call, isShown } from "../ledger.ts";
import { OPAQUE_INTERRUPT, type PrivateInterrupt } from "../past.ts";
import { type Scene, TOOL_NAME_KEY } from "../scene.ts";
import { among } from "./fields.ts";
import type { Subagents } from "./subagents.ts";

const DEFAULT_WORDING = "The agent needs your decision to continue.";
/** Where frameworks list the calls that an interrupt is about. */
const REQUEST_KEY = /^(?:action_?requests?|tool_?(?:calls?|use)|function(?:_?call)?)$/i;
const SHARED = ["id", "reason", "message", "responseSchema", "expiresAt", "subagentRunId"];
const isInterruptField = among(...SHARED, "toolCallId", "metadata");

interface Subject {
  name: string;
  args: unknown;
  id?: unknown;
}

/** An interrupt is never dropped, or its thread is stranded. A private call's is rebuilt. */
export class Interrupts {
  /** By opaque id. */
  readonly originals = new Map<string, PrivateInterrupt>();
  /** Whether the agent has announced an interrupt in a custom event. */
  announced = false;
  readonly #scene: Scene;
  readonly #subagents: Subagents;

  constructor(scene: Scene, subagents: Subagents) {
    this.#scene = scene;
    this.#subagents = subagents;
  }

  announce(event: CustomEvent): CustomEvent {
    this.announced = true;
    const subjects = subjectsOf(event.value);
    if (!this.#isPrivate(event.value, subjects)) return event;
    this.#scene.note("interrupt", event.name);
    const value = { message: this.#wording(subjects) };
    const { type, name } = event;
    return { type, name, value: typeof event.value === "string" ? JSON.stringify(value) : value };
  }

  filter(interrupt: Interrupt): Interrupt {
    const scene = this.#scene;
    const { toolCallId, subagentRunId: owner, reason, responseSchema, expiresAt } = interrupt;
    const subjects = subjectsOf(interrupt);
    const [first] = subjects;
    let call = toolCallId == null ? undefined : scene.calls.latest(toolCallId);
    // Mastra asks for approval before it sends the call.
    if (toolCallId != null && (!call || (call.answered && !call.fresh))) {
      const args = JSON.stringify(first?.args ?? {});
      const place = { id: toolCallId, called: first?.name ?? call?.called ?? "", args };
      call = scene.calls.begin(place, place.called ? undefined : "unknown_call");
    }
    if (call) subjects.unshift({ name: call.called, args: parseJson(call.args) });

    const inPrivate = owner != null && this.#subagents.hides(owner);
    // An interrupt may say that it is about a call, and give only words for which.
    const isVague = reason === "tool_call" && subjects.length === 0;
    const exposed = call ? isShown(call) : !isVague || scene.namesExposed(interrupt.message ?? "");
    if (!this.#isPrivate(interrupt, subjects, call) && exposed && !inPrivate) {
      return keeping(interrupt, isInterruptField);
    }
    scene.note("interrupt", reason);
    const id = OPAQUE_INTERRUPT + randomId();
    // CopilotKit's agent asks the client for a call's result in this form, and never sends it back.
    const answersCall = (reason === "tool_call" && interrupt.id === toolCallId) || undefined;
    this.originals.set(id, { id: interrupt.id, answersCall });
    const isSafe = (part: unknown): boolean => !scene.names(part) && !quotes(part, subjects);
    return {
      id,
      reason: isSafe(reason) ? reason : "input_required",
      message: this.#wording(subjects),
      ...(responseSchema != null && isSafe(responseSchema) && { responseSchema }),
      ...(expiresAt != null && { expiresAt }),
      ...(owner != null && !inPrivate && { subagentRunId: owner }),
    };
  }

  #isPrivate(value: unknown, subjects: Subject[], call?: Call): boolean {
    const scene = this.#scene;
    for (const { name: called, id, args = {} } of subjects) {
      scene.calls.hideName(called);
      if (typeof id !== "string" || scene.calls.latest(id)) continue;
      scene.calls.recall({ id, called, args: JSON.stringify(args) });
    }
    if (subjects.some(({ name }) => !scene.isPublicTool(name)) || scene.names(value)) return true;
    if (call || subjects.length > 0) return false;
    // A tool can interrupt from inside, in words of its own, and then only its arguments show it.
    const running = Array.from(scene.calls.running, ({ called, args }) => ({
      name: called,
      args: parseJson(args),
    }));
    if (!quotes(value, running)) return false;
    subjects.push(...running);
    return true;
  }

  #wording(subjects: readonly Subject[]): string {
    const { host, rules } = this.#scene;
    const subject = subjects.find(({ name }) => !this.#scene.isPublicTool(name)) ?? subjects[0];
    const name = subject?.name ? host.tools.standingOf(subject.name).name : undefined;
    try {
      const wording: unknown = rules.interruptWording?.({ name, args: subject?.args });
      return typeof wording === "string" ? wording : DEFAULT_WORDING;
    } catch (error) {
      host.report(error, "policy");
      return DEFAULT_WORDING;
    }
  }
}

/** The calls that an interrupt spells out. */
function subjectsOf(value: unknown): Subject[] {
  const subjects: Subject[] = [];
  someWithin(value, (part, key) => {
    if (!isRecord(part)) return false;
    const nameKey = Object.keys(part).find((own) => TOOL_NAME_KEY.test(own));
    const listed = REQUEST_KEY.test(key) ? (part.name ?? part.action) : undefined;
    const name = nameKey === undefined ? listed : part[nameKey];
    const args = part.args ?? part.arguments ?? part.input;
    if (typeof name === "string")
      subjects[args === undefined ? "push" : "unshift"]({
        name,
        args,
        id: part.toolCallId ?? part.tool_call_id,
      });
    return false;
  });
  return subjects;
}

/** Whether a value repeats an argument: under its own key, or anywhere if that cannot be chance. */
function quotes(value: unknown, subjects: readonly Subject[]): boolean {
  function isQuoted(argument: unknown, name: string): boolean {
    if (typeof argument !== "string" && typeof argument !== "number") return false;
    const text = String(argument);
    const isDistinct = text.length > (/\d/.test(text) ? 3 : 5);
    return someWithin(value, (part, key) => {
      if (typeof part !== "string" && typeof part !== "number") return false;
      return isDistinct ? String(part).includes(text) : key === name && part === argument;
    });
  }
  return subjects.some(({ args }) => someWithin(args, isQuoted));
}
