import type { Json } from "@surfacekit/core";

/** Begins every surface id, tool name and thread id of a check. The hook touches no others. */
export const PREFIX = "conformance";

/** The one tool that the server under test exposes. */
export const PUBLIC_TOOL = "conformance_public";

export interface CallCommand {
  do: "call";
  name: string;
  args: Json;
  surfaceId?: string | undefined;
  caller?: Json | undefined;
  timeoutMs?: number | undefined;
}

/** `forwardedProps.conformance` of a run's input. */
export type Command =
  | CallCommand
  | { do: "disconnect"; surfaceId: string }
  | { do: "forget"; threadIds: string[] }
  | { do: "emit"; events: object[] }
  | { do: "echo" };
