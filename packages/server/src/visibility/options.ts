import type { RunAgentInput } from "@ag-ui/core";
import type { Json } from "@surfacekit/core";
import type { NamingOptions } from "./names.ts";
import type { VisibilityPolicy } from "./policy.ts";

/** What a policy can be chosen by. */
export interface VisibilityContext<Data = unknown> {
  principal: string;
  /** What `authenticate` returned as `data`. */
  data: Data;
  caller: Json | undefined;
  /** Absent when the run did not come through this server's HTTP routes. */
  request: Request | undefined;
  /** As the client sent it. */
  input: RunAgentInput;
}

/** A policy, or a function that picks one for each run. If the function throws, all is private. */
export type PolicySource<Data = unknown> =
  | VisibilityPolicy
  | ((context: VisibilityContext<Data>) => VisibilityPolicy | Promise<VisibilityPolicy>);

export interface VisibilityOptions<Data = unknown> extends NamingOptions {
  /** Which of the agent's own tools a client may see. Default: none. */
  visibility?: PolicySource<Data>;
  /** A policy to try out. It changes nothing; `onEvent` reports what it would hide as well. */
  previewVisibility?: PolicySource<Data>;
}
