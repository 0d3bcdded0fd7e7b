import type { RunFinishedEvent, RunFinishedOutcome } from "@ag-ui/core";
import { type Call, isShown } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import type { Interrupts } from "./interrupts.ts";

/** How a run ended, without the calls that the client has not seen. */
export function publicOutcome(
  outcome: RunFinishedOutcome,
  scene: Scene,
  interrupts: Interrupts,
): RunFinishedOutcome {
  if (outcome.type === "interrupt") {
    return {
      type: "interrupt",
      interrupts: outcome.interrupts.map((each) => interrupts.filter(each)),
    };
  }
  const listed = outcome.type === "success" ? outcome.pendingToolCallIds : undefined;
  const pendingToolCallIds = listed?.filter((id) => isShown(scene.calls.latest(id)));
  const emptied = pendingToolCallIds?.length === 0 && listed?.length !== 0;
  return pendingToolCallIds && !emptied
    ? { type: "success", pendingToolCallIds }
    : { type: outcome.type };
}

export function succeeded({ outcome }: RunFinishedEvent): boolean {
  return (outcome?.type ?? "success") === "success";
}

/** Reports a run that ended waiting only for calls that its client cannot see. */
export function reportStall({ calls, host }: Scene): void {
  const waiting = calls.made.filter((call) => !call.answered && calls.latest(call.id) === call);
  if (waiting.some(isShown)) return;
  for (const call of waiting) {
    host.found({ type: "run.stalled", toolCallId: call.id, name: call.name, fix: fixFor(call) });
  }
}

function fixFor({ name, reason }: Call): string {
  const quoted = JSON.stringify(name);
  switch (reason) {
    case "ambiguous_name":
      return `Add keepClientToolNames: [${quoted}] to the options.`;
    case "hidden":
    case "projected":
      return `Answer ${quoted} on the server, or take it out of hideTool, except and projectTool.`;
    case "private_subagent":
      return `Expose the tool that starts the subagent which calls ${quoted}.`;
    case "mixed_arguments":
      return "Turn the model's parallel tool calls off.";
    default:
      return `Add .exposeTool(${quoted}) to the visibility policy.`;
  }
}
