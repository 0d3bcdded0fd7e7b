import { expectMembers, type Fields } from "./expect.ts";
import { expectStatus, type Link, type Reply, type RequestOptions } from "./link.ts";
import { type SampleTool, sampleTool, uniqueName } from "./samples.ts";
import { Stream } from "./stream.ts";

export interface Identity {
  id: string;
  instance: string | undefined;
  age?: string;
  serial?: string;
  credentials?: Record<string, string> | undefined;
}

/** One process's side of the protocol, a request at a time. */
export class Surface {
  readonly id: string;
  /** The tool that it registers by default. */
  readonly tool: SampleTool;
  readonly #link: Link;
  readonly #identity: Identity;

  constructor(link: Link, identity: Identity, tool = sampleTool()) {
    this.id = identity.id;
    this.tool = tool;
    this.#link = link;
    this.#identity = identity;
  }

  /** The same surface id, from another process or principal. */
  as(change: Partial<Identity>): Surface {
    return new Surface(this.#link, { ...this.#identity, ...change }, this.tool);
  }

  /** A new process with the same surface id. */
  successor(): Surface {
    return this.as({ instance: uniqueName() });
  }

  request(method: string, path: string, options?: RequestOptions): Promise<Reply> {
    return this.#link.request(method, path, this.#own(options));
  }

  post(tools: object[], headers?: Record<string, string>): Promise<Reply> {
    return this.request("POST", "/tools", { body: { tools }, headers });
  }

  async register(tools: object[] = [this.tool]): Promise<Fields> {
    return expectStatus(await this.post(tools), 200);
  }

  async manifest(): Promise<Fields> {
    return expectStatus(await this.request("GET", "/tools"), 200);
  }

  async expectRegistered(when: string, tools: SampleTool[]): Promise<void> {
    const names = tools.map(({ name }) => name);
    expectMembers(`The tools registered ${when}`, (await this.manifest()).registered, names);
  }

  open(lastEventId?: string): Promise<Stream> {
    const headers = lastEventId ? { "last-event-id": lastEventId } : undefined;
    return Stream.open(this.#link, "GET", "/events", this.#own({ headers }));
  }

  /** Registers, opens a stream, and takes the acknowledgement. */
  async connect(options: { tools?: object[]; lastEventId?: string } = {}): Promise<Stream> {
    await this.register(options.tools);
    const stream = await this.open(options.lastEventId);
    await stream.next("SURFACE_CONNECTED");
    return stream;
  }

  /** Posts results, and resolves with the reply's `unknown`. */
  async answer(...results: object[]): Promise<unknown> {
    return expectStatus(await this.request("POST", "/results", { body: { results } }), 200).unknown;
  }

  async leave(): Promise<void> {
    await this.request("DELETE", "/tools");
  }

  #own(options?: RequestOptions): RequestOptions {
    const { id, instance, age, serial, credentials } = this.#identity;
    return { query: { surface: id, instance, age, serial }, credentials, ...options };
  }
}
