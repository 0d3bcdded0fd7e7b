import { parseJson } from "../text.ts";

/** Far above any event that the server's limits let through, and far below a string's limit. */
export const MAX_BUFFERED_CHARS = 2 ** 26;

/**
 * Returns the function that takes a server-sent stream's text, split anywhere, and throws on an
 * endless event. An event that is not JSON is reported as undefined.
 *
 * Only `data` and `id` are read. `eventsource-parser`, which the tests hold this equal to, would
 * add a quarter to the browser bundle.
 */
export function createEventReader<Event>(
  onEvent: (event: Event | undefined, id: string | undefined, chars: number) => void,
  maxChars = MAX_BUFFERED_CHARS,
): (text: string) => void {
  /** What to pass over if it comes next: a byte order mark, or the second half of a CRLF. */
  let skip = "\uFEFF";
  let unfinished = "";
  let data = "";
  let id: string | undefined;

  return (text) => {
    if (!text) return;
    if (text[0] === skip) text = text.slice(1);
    skip = text.endsWith("\r") ? "\n" : "";
    const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";

    for (const line of lines) {
      if (line.startsWith("data:")) {
        // JSON ignores the space that may follow the colon.
        data = data ? `${data}\n${line.slice(5)}` : line.slice(5);
      } else if (line.startsWith("id:")) {
        id = line.slice(line[3] === " " ? 4 : 3);
      } else if (!line) {
        if (data.trim()) onEvent(parseJson<Event>(data), id, data.length);
        data = "";
        id = undefined;
      }
    }
    if (unfinished.length + data.length > maxChars) throw new Error("an event is too large.");
  };
}
