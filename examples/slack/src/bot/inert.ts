import type { types } from "@slack/bolt";

/** Every mention in Slack's markup starts with `<`, as `<!channel>` and `<@U123>` do. */
function escape(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

// Slack can also make a mention of a bare `@channel`, and fetch a link to preview it.
const AS_WRITTEN = {
  parse: "none",
  link_names: false,
  unfurl_links: false,
  unfurl_media: false,
} as const;

/** A model's words as a message that mentions nobody. */
export function inertMessage(text: string): { text: string } & typeof AS_WRITTEN {
  return { text: escape(text), ...AS_WRITTEN };
}

/** A model's words inside a block, where they cannot use formatting either. */
export function inertText(text: string): types.PlainTextElement {
  return { type: "plain_text", text: escape(text), emoji: false };
}
