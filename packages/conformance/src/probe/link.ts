import type { CheckOptions } from "../options.ts";
import { expectThat, type Fields, fieldsOf, parse, quote, Violation } from "./expect.ts";

const DEFAULT_TIMEOUT_MS = 10_000;
const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;

export interface RequestOptions {
  query?: Record<string, string | undefined>;
  /** In place of the principal's own. */
  credentials?: Record<string, string> | undefined;
  headers?: Record<string, string>;
  /** Bytes are sent as they are, with no content type. */
  body?: object | Uint8Array<ArrayBuffer>;
  /** How long the server is meant to wait before it responds. */
  extraMs?: number | undefined;
}

export interface Reply {
  /** Such as `POST /tools`. */
  to: string;
  status: number;
  headers: Headers;
  body: Fields;
}

/** HTTP to the server under test, with a limit on every wait. */
export class Link {
  readonly #options: CheckOptions;
  readonly #open = new Set<AbortController>();
  #hungUp = false;

  constructor(options: CheckOptions) {
    this.#options = options;
  }

  /** Resolves with the response's head, and a function that hangs up. */
  async send(
    method: string,
    path: string,
    { query = {}, credentials = this.#options.headers, headers, body, extraMs }: RequestOptions,
  ): Promise<[Response, () => void]> {
    const { url: base, fetch = globalThis.fetch, signal } = this.#options;
    signal?.throwIfAborted();
    expectThat(!this.#hungUp, "The check is over.");
    const url = new URL(base);
    if (path) url.pathname = url.pathname.replace(/\/$/, "") + path;
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);

    const connection = new AbortController();
    this.#open.add(connection);
    const isJson = body && !(body instanceof Uint8Array);
    const request = new Request(url, {
      method,
      headers: {
        ...(isJson && { "content-type": "application/json" }),
        ...credentials,
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
      // Credentials go to the URL that was given, and nowhere else.
      redirect: "manual",
      signal: connection.signal,
    });
    // Not cut short by the caller's signal: a request in flight could land after the clean-up.
    const response = await this.#timed(
      `a response to ${label(method, path)}`,
      fetch(request),
      extraMs,
    );
    // The request is held here, since a signal stops following its source once it is collected.
    return [response, () => connection.abort(request)];
  }

  async request(method: string, path: string, options: RequestOptions = {}): Promise<Reply> {
    const [response] = await this.send(method, path, options);
    return await this.replyOf(method, path, response);
  }

  async replyOf(method: string, path: string, response: Response): Promise<Reply> {
    const to = label(method, path);
    let text = "";
    const read = readText(response, (chunk) => (text += chunk));
    // Where a refusal was due, a stream's status is all there is to know.
    if (isStream(response)) read.catch(() => {});
    else await this.#timed(`the body of the response to ${to}`, read);
    return { to, status: response.status, headers: response.headers, body: fieldsOf(parse(text)) };
  }

  /** Fails when `work` takes too long, and stops at the caller's signal. */
  async within<T>(what: string, work: Promise<T>, extraMs = 0): Promise<T> {
    const { signal } = this.#options;
    const aborted = Promise.withResolvers<never>();
    const stop = (): void => aborted.reject(signal?.reason);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    try {
      return await this.#timed(what, Promise.race([work, aborted.promise]), extraMs);
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  /** Closes every connection, and stops a failed check from making more. */
  hangUp(): void {
    this.#hungUp = true;
    for (const connection of this.#open) connection.abort();
  }

  async #timed<T>(what: string, work: T | Promise<T>, extraMs = 0): Promise<T> {
    const ms = (this.#options.timeoutMs ?? DEFAULT_TIMEOUT_MS) + extraMs;
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(() => late.reject(new Violation(`Waited ${ms} ms for ${what}.`)), ms);
    try {
      return await Promise.race([work, late.promise]);
    } finally {
      clearTimeout(timer);
    }
  }
}

export function expectStatus(reply: Reply, status: number, code?: string): Fields {
  const { to, body } = reply;
  const got = `${reply.status} ${quote(body)}`;
  const isRight = reply.status === status && (code === undefined || body.code === code);
  expectThat(isRight, `${to}: expected ${status}${code ? ` ${code}` : ""}, got ${got}.`);
  return body;
}

export function isStream(response: Pick<Response, "headers">): boolean {
  return /^text\/event-stream\b/i.test(response.headers.get("content-type") ?? "");
}

export async function readText(response: Response, take: (chunk: string) => void): Promise<void> {
  const decoder = new TextDecoder();
  let size = 0;
  for await (const chunk of response.body ?? []) {
    expectThat((size += chunk.length) <= MAX_RESPONSE_BYTES, "The response is over 64 MiB.");
    take(decoder.decode(chunk, { stream: true }));
  }
}

function label(method: string, path: string): string {
  return `${method} ${path || "/"}`;
}
