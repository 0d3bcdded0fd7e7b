import type { Tool } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import { digest } from "../digest.ts";
import { isRecord } from "../json.ts";

export interface NamingOptions {
  /** What the agent sees before a client tool's name. Reserved. Default `client_`. */
  clientToolPrefix?: string;
  /**
   * Client tools that the agent sees under their own names, for prompts and graphs that spell them
   * out. Any client can claim these names, so list none that a server tool has.
   */
  keepClientToolNames?: readonly string[];
}

export const DEFAULT_PREFIX = "client_";
const MAX_LENGTH = 64;
const HASH_BYTES = 4;
/** Words joined by single dots or underscores: `.` can become `__` with no two names meeting. */
const REVERSIBLE = /^[A-Za-z0-9]+(?:[._][A-Za-z0-9]+)*$/;

/** Throws `invalid_options` for naming options that a model provider would refuse. */
export function checkNaming({ clientToolPrefix, keepClientToolNames }: NamingOptions): void {
  if (clientToolPrefix !== undefined && !/^[A-Za-z]\w{0,31}$/.test(clientToolPrefix)) {
    const rule = "start with a letter, and have at most 32 letters, digits and underscores";
    throw new SurfaceError("invalid_options", `clientToolPrefix must ${rule}.`);
  }
  if (keepClientToolNames !== undefined && !Array.isArray(keepClientToolNames)) {
    throw new SurfaceError("invalid_options", "keepClientToolNames must be an array of names.");
  }
}

/**
 * The name under which an agent sees a client's tool: `slack.sendMessage` is
 * `client_slack__sendMessage`. It depends on the name alone, and every model provider accepts it.
 */
export function agentToolName(name: string, options: NamingOptions = {}): string {
  if (options.keepClientToolNames?.includes(name)) return name;
  const prefix = options.clientToolPrefix ?? DEFAULT_PREFIX;
  const readable = prefix + name.replaceAll(".", "__").replaceAll(/\W/g, "_");
  if (REVERSIBLE.test(name) && readable.length <= MAX_LENGTH) return readable;
  // No reversible name has three underscores in a row.
  const suffix = `___${digest(name, HASH_BYTES)}`;
  return readable.slice(0, MAX_LENGTH - suffix.length) + suffix;
}

/** As `agentToolName`, but a name that every provider accepts stays as it is. */
export function providerSafeName(name: string, options: NamingOptions): string {
  return /^[A-Za-z]\w{0,63}$/.test(name) ? name : agentToolName(name, options);
}

/** The name that a tool was given, if a framework has wrapped it: `agent-x`, `mcp__server__x`. */
export function unwrapped(called: string): string | undefined {
  return /^(?:(?:agent|workflow)-|mcp__.+?__)(.+)$/.exec(called)?.[1];
}

/** A tool under the agent's name for it, with the object schema that every provider accepts. */
export function forAgent(tool: Tool, name: string): Tool {
  const schema = isRecord(tool.parameters) ? tool.parameters : {};
  const properties = isRecord(schema.properties) ? schema.properties : {};
  const fits = schema.type === "object" && properties === schema.properties;
  return { ...tool, name, parameters: fits ? schema : { ...schema, type: "object", properties } };
}

/** A client's tool, by the name that the agent calls it. */
export interface ClientTool {
  /** As its client declared it. */
  tool: Tool;
  /** An inline tool is answered by the requester, a registered one by a surface. */
  origin: "inline" | "registered";
}

export interface Namespace {
  /** What the agent finds in `input.tools`. */
  tools: Tool[];
  /** The way back: a name that the agent calls, to the tool that it means. */
  byAgentName: ReadonlyMap<string, ClientTool>;
}

/** Names a run's client tools for the agent. Inline ones win, and approvers are left out. */
export function createNamespace(
  offered: { inline?: readonly Tool[]; registered?: readonly Tool[] },
  rename: (name: string) => string = agentToolName,
): Namespace {
  const tools: Tool[] = [];
  const byAgentName = new Map<string, ClientTool>();
  for (const origin of ["inline", "registered"] as const) {
    for (const tool of offered[origin] ?? []) {
      const name = rename(tool.name);
      const extension: unknown = tool.metadata?.surfacekit;
      if (byAgentName.has(name) || (isRecord(extension) && extension.approver)) continue;
      byAgentName.set(name, { tool, origin });
      tools.push(forAgent(tool, name));
    }
  }
  return { tools, byAgentName };
}
