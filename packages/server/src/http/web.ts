import type { Pipe, PipeListener } from "../streams/pipe.ts";
import { toUtf8 } from "../utf8.ts";
import type { Exchange, Mount, ResponseHeaders } from "./exchange.ts";

export interface WebMount extends Mount {
  /** The framework's way to make a response, which keeps the headers that middleware has set. */
  readonly newResponse?: (
    body: string | ReadableStream<Uint8Array> | null,
    init: { status: number; headers: ResponseHeaders },
  ) => Response;
}

/** An exchange over `Request` and `Response`. */
export class WebExchange implements Exchange {
  readonly mount: WebMount;
  readonly method: string;
  readonly url: URL;
  readonly #request: Request;
  readonly #resolve: (response: Response) => void;

  constructor(request: Request, mount: WebMount, resolve: (response: Response) => void) {
    this.mount = mount;
    this.method = request.method;
    this.url = new URL(request.url);
    this.#request = request;
    this.#resolve = resolve;
  }

  get aborted(): boolean {
    return this.#request.signal.aborted;
  }

  header(name: string): string | undefined {
    return this.#request.headers.get(name) ?? undefined;
  }

  request(): Request {
    return this.#request;
  }

  async readBody(take: (chunk: Uint8Array) => void): Promise<void> {
    const reader = this.#request.body?.getReader();
    if (!reader) return;
    try {
      await readAll(reader, take);
    } catch (error) {
      // On a connection, the rest flows on unread. Left, it would block the next request there;
      // cancelled, some hosts would cut the connection before the reply is out.
      if (this.header("content-length") ?? this.header("transfer-encoding")) {
        readAll(reader, () => {}).catch(() => {});
      }
      throw error;
    }
  }

  respond(status: number, headers: ResponseHeaders, body?: string): void {
    this.#send(body ?? null, { status, headers });
  }

  stream(headers: ResponseHeaders, listener: PipeListener): Pipe {
    const pipe = new WebPipe(this.#request, listener);
    this.#send(pipe.body, { status: 200, headers });
    return pipe;
  }

  #send(...parts: Parameters<NonNullable<WebMount["newResponse"]>>): void {
    this.#resolve(this.mount.newResponse?.(...parts) ?? new Response(...parts));
  }
}

async function readAll(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  take: (chunk: Uint8Array) => void,
): Promise<void> {
  for (let read = await reader.read(); !read.done; read = await reader.read()) take(read.value);
}

class WebPipe implements Pipe {
  readonly body: ReadableStream<Uint8Array>;
  /** Held whole, since a signal stops following its source once its request is collected. */
  readonly #request: Request;
  readonly #listener: PipeListener;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;

  constructor(request: Request, listener: PipeListener) {
    this.#request = request;
    this.#listener = listener;
    this.body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => void (this.#controller = controller),
        pull: () => queueMicrotask(() => listener.drained()),
        cancel: () => void this.#finish(),
      },
      { highWaterMark: 64 * 1024, size: (chunk) => chunk.byteLength },
    );
    // Hosts tell of a disconnect by cancelling the body, by the signal, or by both.
    if (request.signal.aborted) this.end();
    else request.signal.addEventListener("abort", this);
  }

  write(chunk: string | Uint8Array): boolean {
    this.#controller?.enqueue(typeof chunk === "string" ? toUtf8(chunk) : chunk);
    return (this.#controller?.desiredSize ?? 0) > 0;
  }

  end(): void {
    this.#finish()?.close();
  }

  destroy(): void {
    this.#finish()?.error(new Error("The stream was closed, since its reader had stopped."));
  }

  defer(task: () => void): void {
    if (typeof setImmediate === "function") setImmediate(task);
    else setTimeout(task);
  }

  handleEvent(): void {
    this.end();
  }

  #finish(): ReadableStreamDefaultController<Uint8Array> | undefined {
    const controller = this.#controller;
    this.#controller = undefined;
    this.#request.signal.removeEventListener("abort", this);
    if (controller) queueMicrotask(() => this.#listener.closed());
    return controller;
  }
}
