export { aiSdkAgent, type AiSdkAgentOptions, type AiSdkAgentSettings } from "./ai-sdk-agent.ts";
export { gateTools } from "./gate-tools.ts";
export { surfaceTools } from "./surface-tools.ts";
export { toAgUiEvents, type ToAgUiEventsOptions } from "./to-ag-ui-events.ts";
export { type Conversation, type ModelPrompt, toModelPrompt } from "./to-model-prompt.ts";
