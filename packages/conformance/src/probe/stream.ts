import { createParser } from "eventsource-parser";
import { expectEqual, expectThat, type Fields, fieldsOf, parse, quote } from "./expect.ts";
import { expectStatus, type Link, readText, type RequestOptions } from "./link.ts";

export interface PushedCall {
  id: string;
  name: unknown;
  args: unknown;
  /** Its `TOOL_CALL_START`, every `_ARGS`, and its `_END`. */
  events: Fields[];
  /** The SSE id of its last event. */
  eventId: string | undefined;
}

/** A server-sent stream, read in the background and taken one event at a time. */
export class Stream {
  readonly headers: Headers;
  readonly events: Fields[] = [];
  readonly eventIds = new Map<Fields, string | undefined>();
  readonly close: () => void;
  /** All that has crossed the wire. */
  text = "";
  comments = 0;
  readonly #link: Link;
  #taken = 0;
  #over = false;
  #changed = Promise.withResolvers<void>();

  static async open(
    link: Link,
    method: string,
    path: string,
    options: RequestOptions,
  ): Promise<Stream> {
    const headers = { accept: "text/event-stream", ...options.headers };
    const [response, close] = await link.send(method, path, { ...options, headers });
    if (response.status !== 200) expectStatus(await link.replyOf(method, path, response), 200);
    return new Stream(link, response, close);
  }

  private constructor(link: Link, response: Response, close: () => void) {
    this.#link = link;
    this.headers = response.headers;
    this.close = close;
    void this.#read(response);
  }

  /** Waits until `isMet`, which is asked again whenever something arrives. */
  async until(what: string, isMet: () => boolean, extraMs = 0): Promise<void> {
    const wait = async (): Promise<void> => {
      while (!isMet()) {
        const last = quote(this.events.at(-1));
        expectThat(!this.#over, `The stream ended before ${what}. Its last event: ${last}.`);
        await this.#changed.promise;
      }
    };
    await this.#link.within(what, wait(), extraMs);
  }

  /** The very next event, which must be of this type. */
  async next(type: string): Promise<Fields> {
    const event = await this.#take(type);
    expectEqual("The next event", event.type, type);
    return event;
  }

  /** The next event about one surface, passing over those about the principal's others. */
  async nextAbout(surfaceId: string, type: string): Promise<Fields> {
    const isAbout = (event: Fields): boolean => event.surfaceId === surfaceId;
    const event = await this.#take(type, isAbout);
    expectEqual("The next event about the surface", event.type, type);
    return event;
  }

  /** The very next events, which must be one whole call. */
  async nextCall(): Promise<PushedCall> {
    const start = await this.next("TOOL_CALL_START");
    const { toolCallId: id, toolCallName: name } = start;
    expectThat(typeof id === "string" && id !== "", "TOOL_CALL_START has no toolCallId.");
    const events = [start];
    for (let text = ""; ;) {
      const event = await this.#take("TOOL_CALL_END");
      events.push(event);
      expectEqual("The toolCallId of the next event within a call", event.toolCallId, id);
      if (event.type === "TOOL_CALL_END") {
        return { id, name, args: parse(text || "{}"), events, eventId: this.eventIds.get(event) };
      }
      expectEqual("The next event within a call", event.type, "TOOL_CALL_ARGS");
      text += String(event.delta);
    }
  }

  /** The very next event must close the stream, for this reason. */
  async closesWith(reason: string): Promise<void> {
    const event = await this.next("SURFACE_DISCONNECTED");
    expectEqual("The reason in SURFACE_DISCONNECTED", event.reason, reason);
    await this.end();
  }

  async end(extraMs = 0): Promise<void> {
    await this.until("the end of the stream", () => this.#over, extraMs);
  }

  async #take(what: string, wanted: (event: Fields) => boolean = () => true): Promise<Fields> {
    let found: Fields | undefined;
    await this.until(what, () => {
      while (!found && this.#taken < this.events.length) {
        const event = this.events[this.#taken++];
        if (event && wanted(event)) found = event;
      }
      return found !== undefined;
    });
    return fieldsOf(found);
  }

  async #read(response: Response): Promise<void> {
    const parser = createParser({
      onComment: () => this.comments++,
      onEvent: ({ data, id }) => {
        const event = fieldsOf(parse(data));
        this.events.push(event);
        this.eventIds.set(event, id);
      },
    });
    const take = (chunk: string): void => {
      this.text += chunk;
      parser.feed(chunk);
      this.#changed.resolve();
      this.#changed = Promise.withResolvers();
    };
    // A stream that breaks is one that ended: whoever waits on it says what was missing.
    await readText(response, take).catch(() => {});
    this.#over = true;
    this.#changed.resolve();
  }
}
