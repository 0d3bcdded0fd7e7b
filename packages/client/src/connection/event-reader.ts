import { createParser } from "eventsource-parser";
import { parseJson } from "../text.ts";

/** Far above any event that the server's limits let through, and far below a string's limit. */
export const MAX_BUFFERED_CHARS = 2 ** 26;

/**
 * Returns the function that takes a stream's text, split anywhere, and throws on an endless event.
 * An event that is not JSON is reported as undefined.
 */
export function createEventReader<Event>(
  onEvent: (event: Event | undefined, id: string | undefined, chars: number) => void,
  maxChars = MAX_BUFFERED_CHARS,
): (text: string) => void {
  return createParser({
    maxBufferSize: maxChars,
    onEvent: ({ data, id }) => onEvent(parseJson<Event>(data), id, data.length),
    onError(error) {
      if (error.type === "max-buffer-size-exceeded") throw error;
    },
  }).feed;
}
