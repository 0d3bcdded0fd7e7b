export { checkServer } from "./check-server.ts";
export { conformanceAgent } from "./hook/agent.ts";
export type { HookAgent, HookEvent, HookInput, HookScope } from "./hook/agent.ts";
export { PUBLIC_TOOL } from "./hook/commands.ts";
export type { CheckOptions, RuleResult } from "./options.ts";
