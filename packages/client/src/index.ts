export { SurfaceError } from "@surfacekit/core";
export type {
  ApprovalDecision,
  ApprovalRequest,
  Json,
  JsonInput,
  SurfaceErrorCode,
} from "@surfacekit/core";
export { createSurface } from "./create-surface.ts";
export type { RequestHeaders } from "./http/endpoint.ts";
export type {
  CloseOptions,
  ConnectOptions,
  Surface,
  SurfaceOptions,
  SurfaceStatus,
} from "./surface-types.ts";
export { contentParts } from "./tools/content-parts.ts";
export type { ContentParts } from "./tools/content-parts.ts";
export { defineApprovalTool } from "./tools/define-approval-tool.ts";
export type { ApprovalToolDefinition } from "./tools/define-approval-tool.ts";
export { declareTool, defineTool } from "./tools/define-tool.ts";
export type {
  SurfaceTool,
  ToolArguments,
  ToolContext,
  ToolDefinition,
} from "./tools/define-tool.ts";
export { runAgent } from "./run/run-agent.ts";
export type { RunOptions, RunResult } from "./run/run-types.ts";
