export type { HistoryStore, Retention, ThreadRef } from "./store/history.ts";
export { memoryHistory, type MemoryHistoryOptions } from "./store/memory-history.ts";
export type { Channel, HiddenReason, VisibilityEvent } from "./visibility/events.ts";
export { agentToolName, agentToolSchema, type NamingOptions } from "./visibility/names.ts";
export type { PolicySource, VisibilityContext, VisibilityOptions } from "./visibility/options.ts";
export { visibility } from "./visibility/policy.ts";
export type {
  Allowlist,
  InterruptWording,
  ToolInfo,
  VisibilityPolicy,
} from "./visibility/policy.ts";
export { progress } from "./visibility/projection.ts";
export type {
  ProgressLabels,
  ProjectedCall,
  ProjectedFailure,
  Projection,
} from "./visibility/projection.ts";
