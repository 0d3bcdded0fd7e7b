export { SurfaceError } from "@surfacekit/core";
export type { ApprovalDecision, Json, JsonInput, SurfaceErrorCode } from "@surfacekit/core";
export type {
  Approval,
  ApprovalContext,
  ApprovalOptions,
  GatedCall,
  PendingApproval,
} from "./approval/gate.ts";
export { surfaceApprover, type SurfaceApproverOptions } from "./approval/surface-approver.ts";
export type { Exchange, Mount } from "./http/exchange.ts";
export type { WebMount } from "./http/web.ts";
export type { Authentication, Identity } from "./identity.ts";
export type {
  ApprovalEvent,
  CallEvent,
  RefusalEvent,
  RegistryEvent,
  RunEvent,
  ServerEvent,
} from "./observe/events.ts";
export type { ErrorContext, Hooks } from "./observe/observer.ts";
export type { SurfaceServerOptions } from "./options.ts";
export type {
  Agent,
  AgentContext,
  AgentEvents,
  AgentFunction,
  AgUiAgent,
  OwnCall,
} from "./runs/agent.ts";
export type { BindOptions, BoundTool } from "./runs/bound-tools.ts";
export type { RunOptions, RunResult } from "./runs/initiated.ts";
export type { RunCall } from "./runs/run-calls.ts";
export type { CallOptions, Scope, SurfaceInfo } from "./scope.ts";
export { createSurfaceServer, serveWeb } from "./server.ts";
export type { CloseOptions, SurfaceServer } from "./server.ts";
export type { Limits, Timing } from "./settings.ts";
export type { HistoryStore, Retention, ThreadRef } from "./store/history.ts";
export { memoryHistory, type MemoryHistoryOptions } from "./store/memory-history.ts";
export { memoryStore } from "./store/memory.ts";
export type { MemoryStoreOptions } from "./store/memory.ts";
export type * from "./store/store.ts";
export { publicCapabilities } from "./visibility/channels/capabilities.ts";
export type { Channel, HiddenReason, VisibilityEvent } from "./visibility/events.ts";
export { filterEvents, type FilterEventsOptions } from "./visibility/filter-events.ts";
export { agentToolName, type NamingOptions } from "./visibility/names.ts";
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
