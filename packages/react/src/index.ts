export { contentParts, defineApprovalTool, defineTool, SurfaceError } from "@surfacekit/client";
export type { RunOptions, RunResult, ToolContext, ToolDefinition } from "@surfacekit/client";
export { useRunAgent, useSurfaceStatus, useSurfaceTool } from "./hooks.ts";
export type { SurfaceToolOptions } from "./hooks.ts";
export { SurfaceProvider } from "./provider.ts";
export type { SurfaceProviderProps } from "./provider.ts";
export type { ProviderStatus } from "./store.ts";
