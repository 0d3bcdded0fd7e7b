import type { AGUIEvent, Message } from "@ag-ui/core";
import { someWithin } from "../json.ts";
import { publicFields } from "./channels/fields.ts";
import type { Channel, Finding } from "./events.ts";
import { isShown, Ledger } from "./ledger.ts";
import type { Past } from "./past.ts";
import type { Rules } from "./policy.ts";
import type { ToolDirectory } from "./tools.ts";

/** What a filter needs from whoever runs it. */
export interface FilterHost {
  readonly tools: ToolDirectory;
  readonly past: Past;
  /** Gets the public events. */
  readonly emit: (event: AGUIEvent) => void;
  readonly found: (finding: Finding) => void;
  /** Takes an error that the client must not see, and returns the reference that it may. */
  readonly report: (error: unknown, source: "agent" | "policy") => string;
}

/** The keys under which frameworks put a tool's name, and a call's id. */
export const TOOL_NAME_KEY = /^tool_?(?:call_?)?name$/i;
const CALL_ID_KEY = /^(?:parent_?)?tool_?(?:call|use)_?id$/i;
const NAMES = /\w+(?:[.-]\w+)*/g;

/** What every channel knows of a run. */
export class Scene {
  readonly host: FilterHost;
  readonly rules: Rules;
  readonly calls: Ledger;
  /** Messages that the client must not get, by any route. */
  readonly hiddenMessages = new Set<string>();
  /** Messages that went out after ones that follow them. */
  readonly lateMessages = new Set<string>();
  readonly #noted = new Set<string>();
  #sent: Map<string, Message> | undefined;

  constructor(host: FilterHost) {
    this.host = host;
    this.rules = host.tools.rules;
    this.calls = new Ledger(host.tools, host.past, ({ id: toolCallId, name, reason }) =>
      host.found({ type: "call.hidden", toolCallId, name, reason }),
    );
    for (const part of host.past.restored) {
      if ("role" in part && (part.role === "tool" || part.content))
        this.hiddenMessages.add(part.id);
    }
  }

  /** Sends an event of the agent's, without the fields that are not public. */
  send(event: AGUIEvent): void {
    this.host.emit(publicFields(event, this));
  }

  /** Tells the application, once, that something other than a call was removed or reworded. */
  note(channel: Channel, name: string): void {
    const key = `${channel} ${name}`;
    if (this.#noted.has(key)) return;
    this.#noted.add(key);
    this.host.found({ type: "event.hidden", channel, name });
  }

  /** A message as the client sent it. */
  sentCopy(id: string): Message | undefined {
    this.#sent ??= new Map(this.host.past.sent?.messages.map((message) => [message.id, message]));
    return this.#sent.get(id);
  }

  isPublicTool(called: string): boolean {
    return this.host.tools.standingOf(called).verdict === "public";
  }

  /** Whether a text has the name of a private tool, or the id of a private call, in it. */
  tells(text: string): boolean {
    const { calls } = this;
    if (!calls.secrets.areIn(text, calls.isRunning)) return false;
    // `get_user` may be private, and `get_user_photo` exposed.
    const rest = text.replaceAll(NAMES, (name) => (calls.isExposed(name) ? "" : name));
    return rest === text || calls.secrets.areIn(rest, calls.isRunning);
  }

  namesExposed(text: string): boolean {
    return text.match(NAMES)?.some((name) => this.calls.isExposed(name)) ?? false;
  }

  /** Whether any part of a value names a tool or a call that is not known to be public. */
  names(value: unknown): boolean {
    if (value === undefined) return false;
    return someWithin(value, (part, key) => {
      if (key !== "" && this.tells(key)) return true;
      if (typeof part !== "string" || part === "") return false;
      if (TOOL_NAME_KEY.test(key)) return !this.isPublicTool(part);
      return CALL_ID_KEY.test(key) ? !isShown(this.calls.latest(part)) : this.tells(part);
    });
  }
}
