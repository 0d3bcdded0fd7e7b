import type { AGUIEvent, RunAgentInput, RunErrorEvent, RunFinishedEvent, Tool } from "@ag-ui/core";
import type { Observer } from "../observe/observer.ts";
import type { Limits } from "../settings.ts";
import type { HistoryStore } from "../store/history.ts";
import { agentToolName, createNamespace, type Namespace } from "./names.ts";
import type { VisibilityContext, VisibilityOptions } from "./options.ts";

export interface BoundaryOptions<Data = unknown> {
  /** As the client sent it. */
  input: RunAgentInput;
  context: Omit<VisibilityContext<Data>, "input">;
  options: VisibilityOptions<Data>;
  /** Under their original names. */
  registeredTools: readonly Tool[];
  history: HistoryStore;
  limits: Limits;
  observer: Observer;
  /** Gets the public events. */
  emit: (event: AGUIEvent) => void;
}

/** What stands between an agent and a client for one run. */
export interface Boundary {
  /** What the agent gets: history restored, forgeries removed, client tools renamed. */
  readonly input: RunAgentInput;
  /** The client tools, by the names that the agent calls. */
  readonly tools: Namespace["byAgentName"];
  /** Takes each of the agent's events but the last, chunks included. It never changes one. */
  push(event: AGUIEvent): void;
  /**
   * Releases what was held, commits the history and emits the last event. Call it once, after an
   * abort too. An agent's error is reported and reworded; the server's own is sent as it is.
   */
  finish(event: RunFinishedEvent | RunErrorEvent, author?: "agent" | "server"): Promise<void>;
}

/** Rejects with `thread_lost` or `store_unavailable`, having emitted nothing. */
export async function openBoundary<Data>(run: BoundaryOptions<Data>): Promise<Boundary> {
  const { tools, byAgentName } = createNamespace(
    { inline: run.input.tools, registered: run.registeredTools },
    (name) => agentToolName(name, run.options),
  );
  const refuse = (): never => {
    throw new Error("The filter is not connected yet.");
  };
  return { input: { ...run.input, tools }, tools: byAgentName, push: refuse, finish: refuse };
}
