import type { types } from "@slack/bolt";
import type { ApprovalRequest } from "@surfacekit/client";
import { Caller } from "./caller.ts";
import { inertText } from "./inert.ts";

export type Block = types.KnownBlock;

// Slack's limits are 3,000 characters in a section, and 50 blocks in a message.
const MAX_TEXT = 3000;
const MAX_ARGUMENTS = 40;

/** Shows a call in full, or not at all: nobody should approve what they could not read. */
export function describeCall({ name, args, caller }: ApprovalRequest): Block[] | undefined {
  const lines = Object.entries(args ?? {}).map(([key, value]) =>
    inertText(`${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`),
  );
  if (lines.length > MAX_ARGUMENTS || lines.some(({ text }) => text.length > MAX_TEXT)) {
    return undefined;
  }
  return [
    { type: "header", text: inertText(name) },
    note(caller ? `Asked for by <@${Caller.parse(caller).user}>` : "From a scheduled run"),
    ...lines.map((text): Block => ({ type: "section", text })),
  ];
}

export function buttons(value: string): Block {
  return {
    type: "actions",
    elements: [
      { type: "button", action_id: "approve", text: inertText("Approve"), value, style: "primary" },
      { type: "button", action_id: "deny", text: inertText("Deny"), value, style: "danger" },
    ],
  };
}

/** Small print. This is markup, so it is for the bot's own words only. */
export function note(text: string): Block {
  return { type: "context", elements: [{ type: "mrkdwn", text, verbatim: true }] };
}
