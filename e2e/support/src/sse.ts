import { createParser } from "eventsource-parser";

/** Reads a server-sent stream in the background. Each event also gets its SSE id, as `$id`. */
export function readStream(response: Response) {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  const events: any[] = [];
  let taken = 0;
  let changed = Promise.withResolvers<void>();
  const parser = createParser({
    onEvent: ({ data, id }) =>
      events.push(Object.defineProperty(JSON.parse(data), "$id", { value: id })),
  });

  async function read() {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      stream.text += chunk.value;
      parser.feed(chunk.value);
      changed.resolve();
      changed = Promise.withResolvers();
    }
  }

  const stream = {
    events,
    /** Everything that has crossed the wire. */
    text: "",
    /** Settles when the stream ends or breaks. */
    ended: read().catch(() => {}),
    /** The next event of this type, or of any type, passing over others. */
    async next(type?: string) {
      for (let over = false; ;) {
        while (taken < events.length) {
          const event = events[taken++];
          if (!type || event.type === type) return event;
        }
        if (over) throw new Error(`The stream ended before ${type ?? "another event"}`);
        over = await Promise.race([
          changed.promise.then(() => false),
          stream.ended.then(() => true),
        ]);
      }
    },
    close: () => reader.cancel().catch(() => {}),
  };
  return stream;
}
