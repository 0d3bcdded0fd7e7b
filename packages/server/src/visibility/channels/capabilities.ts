import type { AgentCapabilities } from "@ag-ui/core";
import { createJudge, hidesNothing, type VisibilityPolicy } from "../policy.ts";

/** An agent's capabilities, without the tools and subagents that a policy keeps private. */
export function publicCapabilities(
  capabilities: AgentCapabilities,
  { rules }: VisibilityPolicy,
): AgentCapabilities {
  if (hidesNothing(rules)) return capabilities;
  const exposes = createJudge(rules, () => {});
  // Mastra calls a subagent through a tool named `agent-<name>`.
  const shows = (...names: string[]): boolean =>
    names.some(exposes) && !names.some((name) => rules.hidden.has(name));
  const { tools, multiAgent } = capabilities;
  const items = tools?.items?.filter(({ name }) => shows(name));
  const subagents = multiAgent?.subagents?.filter(({ name }) => shows(name, `agent-${name}`));
  return {
    ...capabilities,
    ...(items && { tools: { ...tools, items } }),
    ...(subagents && { multiAgent: { ...multiAgent, subagents } }),
  };
}
