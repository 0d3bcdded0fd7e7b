import type { Tool } from "@ag-ui/core";
import type { HiddenReason } from "./events.ts";
import {
  agentToolName,
  createNamespace,
  DEFAULT_PREFIX,
  type Namespace,
  type NamingOptions,
  providerSafeName,
} from "./names.ts";
import { createJudge, hides, hidesNothing, type Rules } from "./policy.ts";

/** What the name that an agent calls means to the client. */
export interface Standing {
  /** The tool's original name. */
  name: string;
  /** `held` is a declared name called as it is: a server tool may have the same one. */
  verdict: "public" | "private" | "held";
  reason: HiddenReason;
  /** Whether a client executes it, so that nothing in the stream comes from inside it. */
  isClients: boolean;
}

/** The client tools of one run. */
export interface ClientTools {
  inline: readonly Tool[];
  registered: readonly Tool[];
  /** Names that this thread's client has seen called, and may have stopped offering. */
  earlier: Iterable<string>;
}

/** A policy, applied to the names of one run. */
export class ToolDirectory {
  readonly rules: Rules;
  readonly namespace: Namespace;
  readonly #rename: (name: string) => string;
  readonly #prefix: string;
  readonly #exposes: (name: string) => boolean;
  readonly #declared: Set<string>;
  readonly #earlier: Map<string, string>;
  readonly #standings = new Map<string, Standing>();
  readonly #admitted = new Map<string, string | undefined>();

  /** `namedBy` is the policy that the agent's names follow, when `rules` is only a preview. */
  constructor(
    rules: Rules,
    tools: ClientTools,
    naming: NamingOptions,
    onError: (error: unknown) => void,
    namedBy: Rules = rules,
  ) {
    const rename = hidesNothing(namedBy) ? providerSafeName : agentToolName;
    this.rules = rules;
    this.#rename = (name) => rename(name, naming);
    this.namespace = createNamespace(tools, this.#rename);
    this.#prefix = naming.clientToolPrefix ?? DEFAULT_PREFIX;
    this.#exposes = createJudge(rules, onError);
    this.#declared = new Set(tools.inline.map(({ name }) => name));
    this.#earlier = new Map(Array.from(tools.earlier, (name) => [this.#rename(name), name]));
  }

  /** Judges a name that the agent called. */
  standingOf(called: string): Standing {
    const standing = this.#standings.get(called) ?? this.#judge(called);
    this.#standings.set(called, standing);
    return standing;
  }

  /** The agent's name for a call in a client's history, or nothing if no client could have it. */
  admit(name: string): string | undefined {
    if (!this.#admitted.has(name)) this.#admitted.set(name, this.#admit(name));
    return this.#admitted.get(name);
  }

  /** The name that the agent calls a tool by in this run. */
  calledAs(name: string): string {
    const renamed = this.#rename(name);
    return this.namespace.byAgentName.has(renamed) ? renamed : name;
  }

  #admit(name: string): string | undefined {
    const renamed = this.#rename(name);
    if (renamed !== name && this.#earlier.has(renamed)) return renamed;
    const called = this.calledAs(name);
    const standing = this.standingOf(called);
    if (hidesNothing(this.rules)) return called;
    return standing.verdict === "public" && standing.name === name ? called : undefined;
  }

  #judge(called: string): Standing {
    const offered = this.namespace.byAgentName.get(called);
    const name = offered?.tool.name ?? this.#earlier.get(called) ?? called;
    const isClients = offered !== undefined || this.#earlier.has(called);
    const { hidden, projections } = this.rules;
    const as = (verdict: Standing["verdict"], reason: HiddenReason = "not_exposed"): Standing => ({
      name,
      verdict,
      reason,
      isClients,
    });

    // Under its prefix a client's own tool is public even if its name is hidden, or it could probe.
    const isOwn = isClients && offered?.origin !== "registered";
    if (isOwn && (name !== called || !hidden.has(name))) return as("public");
    if (hides(this.rules, name))
      return as("private", projections.has(name) ? "projected" : "hidden");
    if (this.#exposes(name) && (isClients || !this.#standsForPrivate(name))) return as("public");
    return this.#declared.has(called) ? as("held", "ambiguous_name") : as("private");
  }

  /** A surface may have left since its tool was called, and then only the prefix is left to go by. */
  #standsForPrivate(name: string): boolean {
    if (!name.startsWith(this.#prefix) || this.rules.exposed.has(name)) return false;
    if ([...this.rules.hidden].some((hidden) => this.#rename(hidden) === name)) return true;
    return !this.#exposes(name.slice(this.#prefix.length).replaceAll("__", "."));
  }
}
