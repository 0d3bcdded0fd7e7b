import type { CustomEvent } from "@ag-ui/core";
import { isRecord, isSame, parseJson } from "../../json.ts";
import { isShown } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import type { Interrupts } from "./interrupts.ts";

/** What frameworks send about a tool's work, often without saying which tool's. */
const FRAMEWORK_NAME =
  /^(?:mcp_tool_execution_|system:|mastra-background-task|mcp-apps$|hook_error$)/;

/** Whether the policy lets a custom event, or a new activity, through. */
export function allows(
  scene: Scene,
  channel: "custom" | "activity",
  name: string,
  value: unknown,
): boolean {
  const { allowlist } = scene.rules;
  if ((allowlist && !allowlist[channel]?.includes(name)) || scene.tells(name)) return false;
  if (!FRAMEWORK_NAME.test(name)) return true;
  return isAboutPublicTool(value, scene) ?? allowlist !== undefined;
}

/** Nothing, if a framework's event does not show which tool it is about. */
function isAboutPublicTool(value: unknown, scene: Scene): boolean | undefined {
  if (!isRecord(value)) return undefined;
  const name = value.toolName ?? value.tool_name ?? value.tool;
  if (typeof name === "string") {
    // Mastra sends a background task in place of its call.
    const { toolCallId: id } = value;
    if (typeof id === "string" && !scene.calls.latest(id)) scene.calls.recall({ id, called: name });
    return scene.isPublicTool(name);
  }
  if (value.toolInput === undefined) return undefined;
  // An MCP app follows its call's result, and repeats the arguments.
  const call = scene.calls.lastAnswered;
  return isShown(call) && isSame(parseJson(call?.args || "{}"), value.toolInput);
}

/** The application's own custom events pass, unless they name a private tool or call. */
export function filterCustom(event: CustomEvent, scene: Scene, interrupts: Interrupts): void {
  const { name, value } = event;
  // Older clients learn of an interrupt from this event alone, so it is never dropped.
  if (name === "on_interrupt") return scene.send(interrupts.announce(event));
  if (allows(scene, "custom", name, value)) {
    if (name === "PredictState") return predictState(event, scene);
    if (!scene.names(value)) return scene.send(event);
  }
  scene.note("custom", name);
}

/** It lists tools whose arguments a client should copy to its state, before they are called. */
function predictState(event: CustomEvent, scene: Scene): void {
  const entries: unknown[] = [event.value].flat();
  const value = entries.flatMap((entry) => {
    if (!isRecord(entry) || typeof entry.tool !== "string") return [];
    const { name, verdict } = scene.host.tools.standingOf(entry.tool);
    scene.calls.hideName(entry.tool);
    return verdict === "public" ? { ...entry, tool: name } : [];
  });
  if (value.length < entries.length) scene.note("custom", event.name);
  if (value.length === 0) return;
  scene.send({ ...event, value: Array.isArray(event.value) ? value : value[0] });
}
