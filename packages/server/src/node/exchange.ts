import type { IncomingMessage, ServerResponse } from "node:http";
import { SurfaceError } from "@surfacekit/core";
import type { Exchange, Mount, ResponseHeaders } from "../http/exchange.ts";
import type { Pipe, PipeListener } from "../streams/pipe.ts";

export interface NodeMount extends Mount {
  /**
   * Gives the body when other middleware has read the request: as bytes, text or parsed JSON. It
   * may throw a `SurfaceError`. Default: `req.body`.
   */
  readonly body?: (() => unknown) | undefined;
}

/** Frameworks add these. */
type NodeRequest = IncomingMessage & { body?: unknown; originalUrl?: string };

/** An exchange straight over `node:http`, with no web streams between. */
export class NodeExchange implements Exchange {
  readonly mount: NodeMount;
  readonly method: string;
  readonly url: URL;
  readonly #req: NodeRequest;
  readonly #res: ServerResponse;

  constructor(req: NodeRequest, res: ServerResponse, mount: NodeMount) {
    this.mount = mount;
    this.method = req.method ?? "GET";
    this.url = urlOf(req);
    this.#req = req;
    this.#res = res;
  }

  get aborted(): boolean {
    return this.#res.destroyed;
  }

  header(name: string): string | undefined {
    return this.#req.headers[name]?.toString();
  }

  request(): Request {
    const request = new Request(this.url, { method: this.method });
    for (const [name, value] of Object.entries(this.#req.headers)) {
      // HTTP/2 lists its pseudo-headers here too.
      if (value !== undefined && !name.startsWith(":")) request.headers.set(name, String(value));
    }
    return request;
  }

  async readBody(take: (chunk: Uint8Array) => void): Promise<void> {
    const req = this.#req;
    if (this.mount.body || req.readableEnded) {
      return take(bytesOf(this.mount.body ? this.mount.body() : req.body));
    }
    return await new Promise((resolve, reject) => {
      const onData = (chunk: Buffer): void => {
        try {
          take(chunk);
        } catch (error) {
          // The rest flows on unread, so that a client that is still sending gets the reply.
          req.off("data", onData);
          reject(error);
        }
      };
      const onClose = (): void => {
        if (!req.readableEnded) reject(new Error("The connection closed."));
      };
      if (req.destroyed) onClose();
      req.on("data", onData).on("end", resolve).on("close", onClose).resume();
    });
  }

  respond(status: number, headers: ResponseHeaders, body?: string): void {
    const length = body === undefined ? {} : { "content-length": Buffer.byteLength(body) };
    this.#res.writeHead(status, { ...headers, ...length }).end(body);
  }

  stream(headers: ResponseHeaders, listener: PipeListener): Pipe {
    this.#res.writeHead(200, headers);
    return new NodePipe(this.#res, listener);
  }
}

class NodePipe implements Pipe {
  readonly #res: ServerResponse;

  constructor(res: ServerResponse, listener: PipeListener) {
    this.#res = res;
    res.on("drain", () => listener.drained());
    // On the request, `close` fires as soon as the body has been read.
    if (res.destroyed) queueMicrotask(() => listener.closed());
    else res.on("close", () => listener.closed());
  }

  write(chunk: string | Uint8Array): boolean {
    return this.#res.write(chunk);
  }

  end(): void {
    this.#res.end();
  }

  destroy(): void {
    this.#res.destroy();
  }

  defer(task: () => void): void {
    process.nextTick(task);
  }
}

/** The host is set apart from the target, so that neither can pose as the other. */
function urlOf({ headers, socket, originalUrl, url = "/" }: NodeRequest): URL {
  const origin = "encrypted" in socket ? "https://localhost" : "http://localhost";
  const target = originalUrl ?? url;
  const parsed = URL.parse(target.startsWith("/") ? origin + target : target) ?? new URL(origin);
  parsed.host = String(headers.host ?? headers[":authority"] ?? "");
  return parsed;
}

function bytesOf(body: unknown): Uint8Array {
  if (body instanceof Uint8Array) return body;
  try {
    return Buffer.from(typeof body === "string" ? body : (JSON.stringify(body) ?? ""));
  } catch (cause) {
    throw new SurfaceError("limit_exceeded", "The body is nested too deeply.", { cause });
  }
}
