import type { RunAgentInput, Tool } from "@ag-ui/core";
import type { Json, JsonInput } from "@surfacekit/core";
import type { Approval } from "../approval/gate.ts";
import {
  agentToolName,
  createNamespace,
  DEFAULT_PREFIX,
  forAgent,
  type NamingOptions,
} from "../visibility/names.ts";
import { type Offer, toolsOf } from "./offer.ts";
import type { RunCall, RunCalls } from "./run-calls.ts";
import type { RunTools } from "./run-tools.ts";

export interface BindOptions {
  /** A run's input, for its inline tools and its thread. */
  input?: Partial<Pick<RunAgentInput, "tools" | "threadId">> | undefined;
  /** Whom and where the calls are for. Within one of the server's runs, the default is the run's. */
  caller?: JsonInput | undefined;
  /** Cancels the calls. */
  signal?: AbortSignal | undefined;
}

interface ModelCall {
  toolCallId: string;
  args: Json;
}

/** A client's tool, ready for a model loop that the application runs itself. */
export interface BoundTool {
  /** With a name and a schema that every provider accepts. */
  readonly tool: Tool;
  /** For a registered tool: pushes a call through the gate. A failure resolves too. */
  readonly call?: (
    call: ModelCall,
    signal?: AbortSignal,
    onCleared?: (editedArgs: Json | undefined) => void,
  ) => Promise<RunCall>;
  /** For such a tool: whether a call may wait for the gate. If so, show it after `onCleared`. */
  readonly mayHold?: boolean;
  /** For an inline tool outside the server's runs: the name to give its calls for the client. */
  readonly clientName?: string;
  /** For such a tool, if the gate may hold it: must resolve before the client sees the call. */
  readonly approve?: (call: ModelCall) => Promise<Approval | undefined>;
}

interface LiveRun {
  readonly tools: RunTools;
  readonly offer: Offer;
  readonly calls: RunCalls;
}

/** By tool, so that an agent may copy its input or narrow the list. */
const runs = new WeakMap<Tool, LiveRun>();

/** Remembers which run gave an agent these tools. */
export function lendTools(tools: readonly Tool[], run: LiveRun): void {
  for (const tool of tools) runs.set(tool, run);
}

/** The tools of an input that a run made, as that run routes them; nothing for any other input. */
export function bindToRun({ input, caller, signal }: BindOptions): BoundTool[] | undefined {
  const tools = input?.tools ?? [];
  const run = tools.map((tool) => runs.get(tool)).find(Boolean);
  if (!run) return undefined;
  const calls = run.calls.with({ caller: caller as Json | undefined, signal });
  return tools.map((tool) => {
    const found = run.tools.find(tool.name);
    return found?.origin === "registered" ? pushed(tool, found.tool, run.offer, calls) : { tool };
  });
}

/** Does for a loop outside the server's runs what a run would: names the tools and gates them. */
export function bindAlone(
  declared: readonly Tool[],
  offer: Offer,
  calls: RunCalls,
  naming: NamingOptions,
): BoundTool[] {
  // Such names come from the visibility engine, which maps them back itself.
  const isNamed = ({ name }: Tool): boolean =>
    name.startsWith(naming.clientToolPrefix ?? DEFAULT_PREFIX) && /^\w{1,64}$/.test(name);
  const named = new Map(declared.filter(isNamed).map((tool) => [tool.name, tool]));
  const inline = declared.filter((tool) => !isNamed(tool));
  const registered = toolsOf(offer);
  const { byAgentName } = createNamespace({ inline, registered }, (name) =>
    agentToolName(name, naming),
  );

  const bound: BoundTool[] = Array.from(named, ([name, tool]) => ({ tool: forAgent(tool, name) }));
  for (const [agentName, { tool: original, origin }] of byAgentName) {
    if (named.has(agentName)) continue;
    const tool = forAgent(original, agentName);
    const { name } = original;
    const approve: BoundTool["approve"] = (call) => calls.approve({ ...call, name }, original);
    if (origin === "registered") bound.push(pushed(tool, original, offer, calls));
    else bound.push({ tool, clientName: name, ...(calls.mayHold(original) && { approve }) });
  }
  return bound;
}

function pushed(tool: Tool, original: Tool, offer: Offer, calls: RunCalls): BoundTool {
  const offered = offer.get(original.name);
  if (!offered) return { tool };
  return {
    tool,
    mayHold: calls.mayHold(original),
    call: (call, signal, onCleared) => calls.with({ signal }).push(offered, call, onCleared),
  };
}
