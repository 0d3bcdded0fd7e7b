/** Why a call stayed on the server. */
export type HiddenReason =
  /** No rule of the policy exposes its tool. */
  | "not_exposed"
  /** `hideTool`, or `except`. */
  | "hidden"
  | "projected"
  /** The approval gate refused it. */
  | "denied"
  /** Only its result was seen, so its tool is not known. */
  | "unknown_call"
  /** It was made inside a private subagent. */
  | "private_subagent"
  /** It used a client tool's plain name, and could not be told from a server tool. */
  | "ambiguous_name"
  /** Its arguments may be those of a private call in the same message. */
  | "mixed_arguments";

/** Where something other than a call was removed or reworded. */
export type Channel =
  | "activity"
  | "custom"
  | "error"
  | "interrupt"
  | "metadata"
  | "raw"
  | "result"
  | "state"
  | "step"
  | "subagent"
  | "text"
  | "unknown";

/** What a policy kept from the client. */
export type Finding =
  | { type: "call.hidden"; toolCallId: string; name: string; reason: HiddenReason }
  /** Once per run, channel and name. */
  | { type: "event.hidden"; channel: Channel; name: string }
  /** The run ended waiting for the answer to a call that the client never saw. */
  | { type: "run.stalled"; toolCallId: string; name: string; fix: string };

/** What the policy hid, or with `preview`, what the previewed policy would hide as well. */
export type VisibilityEvent = Finding & {
  principal: string;
  threadId: string;
  runId: string;
  preview: boolean;
};
