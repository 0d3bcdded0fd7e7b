import type { Gate } from "../approval/gate.ts";
import { type ClientTool, DEFAULT_PREFIX } from "../visibility/names.ts";

export interface RunToolsOptions {
  readonly byAgentName: ReadonlyMap<string, ClientTool>;
  readonly prefix: string | undefined;
  readonly gate: Gate;
  /** Whether a client may answer the calls that the server leaves. */
  readonly hasRequester: boolean;
  /** Whether a name is a private tool's, so that it never means a client's. */
  readonly isReserved: (name: string) => boolean;
}

/** Tells which client tool, if any, an agent means by a name. */
export class RunTools {
  /** Whether the gate may hold any call to them. */
  readonly anyGated: boolean;
  /** Whether the server may have calls to answer, and so a further step to run. */
  readonly mayContinue: boolean;
  readonly #options: RunToolsOptions;
  readonly #byPlainName = new Map<string, ClientTool>();
  #usedAgentName = false;

  constructor(options: RunToolsOptions) {
    this.#options = options;
    const tools = [...options.byAgentName.values()];
    for (const found of tools) {
      if (!options.isReserved(found.tool.name)) this.#byPlainName.set(found.tool.name, found);
    }
    this.anyGated = tools.some(({ tool }) => options.gate.mayHold(tool));
    this.mayContinue =
      !options.hasRequester || this.anyGated || tools.some(({ origin }) => origin === "registered");
  }

  noteCall(name: string): void {
    const found = this.#options.byAgentName.get(name);
    if (found && found.tool.name !== name) this.#usedAgentName = true;
  }

  /**
   * A scripted agent may spell a name as it was declared. One that knows the prefixed names means
   * a tool of its own by that, and a client must not get its calls by declaring the same name.
   */
  find(name: string): ClientTool | undefined {
    return this.#usedAgentName ? this.#options.byAgentName.get(name) : this.asClientSees(name);
  }

  /** A client executes any call that reaches it under its tool's name, whatever the agent meant. */
  asClientSees(name: string): ClientTool | undefined {
    return this.#options.byAgentName.get(name) ?? this.#byPlainName.get(name);
  }

  isGated(name: string): boolean {
    const found = this.asClientSees(name);
    return found !== undefined && this.#options.gate.mayHold(found.tool);
  }

  /** Whether a call to a name that is no client tool's is one that only the server can answer. */
  isOrphan(name: string): boolean {
    const { hasRequester, prefix = DEFAULT_PREFIX } = this.#options;
    return !hasRequester || name.startsWith(prefix);
  }
}
