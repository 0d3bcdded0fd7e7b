/** A comment: it keeps proxies from closing a quiet stream, and shows a client that it lives. */
export const HEARTBEAT_FRAME = ":\n\n";

/** Frames one event for a server-sent stream. JSON escapes line breaks, so text cannot end it. */
export function frame(event: object): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}
