import { createTransport } from "#transport";
import { SurfaceError } from "@surfacekit/core";
import { parseJson, randomId } from "../text.ts";
import { after, type Timer } from "../time.ts";
import { breakage, refusal } from "./failure.ts";
import type { HttpRequest, TransportOptions } from "./transport.ts";

const REPLY_TIMEOUT_MS = 10_000;
/** What a first attempt assumes of an upload. Each retry allows for a slower link. */
const UPLOAD_CHARS_PER_MS = 100;
const MAX_REPLY_CHARS = 2 ** 22;

/** Headers as a plain object, a `Headers` or a list of pairs. */
export type RequestHeaders =
  | Record<string, string | null | undefined>
  | Iterable<readonly [string, string]>;

export interface EndpointOptions extends TransportOptions {
  /** Where the server is mounted, such as `https://example.com/ag-ui`. May be relative in a browser. */
  url: string | URL;
  /** Sent with every request. A function runs for each one, so it can refresh a token. */
  headers?: RequestHeaders | (() => RequestHeaders | Promise<RequestHeaders>) | undefined;
}

export interface Exchange {
  method: HttpRequest["method"];
  path: "" | "/tools" | "/events" | "/results";
  signal: AbortSignal;
  headers?: RequestHeaders;
  body?: string;
  /** How often this request has failed before. */
  failures?: number;
  /** How long to wait for the reply, when the default does not suit. */
  timeoutMs?: number;
  /** Reads a stream. It may return how long to wait for more, or throw to end the exchange. */
  read?: (text: string) => number | undefined;
}

/** Resolves with the JSON reply, or when a stream ends. Rejects with a `SurfaceError`. */
export type Send = <Reply = void>(exchange: Exchange) => Promise<Reply>;

export interface Endpoint {
  send: Send;
  /** Starts the instance's age, by which the server tells a returning process from a new one. */
  acknowledge: () => void;
}

/** One instance's requests: their address, credentials, deadlines and errors. */
export function createEndpoint(options: EndpointOptions, id: string): Endpoint {
  const transport = createTransport(options);
  const identity = new URLSearchParams({ surface: id, instance: randomId() }).toString();
  let base: URL | undefined;
  let acknowledgedAt: number | undefined;
  /** Lets the server refuse a manifest that was given up on, and arrives after a later one. */
  let serial = 0;

  function attempt(exchange: Exchange): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const { method, path, signal, body, read, failures = 0 } = exchange;
      // Resolved on first use: a page's module also loads on its server, which has no location.
      const { origin, pathname, search } = (base ??= resolveUrl(options.url));
      const address = origin + (path ? pathname.replace(/\/$/, "") + path : pathname);
      const target = `${method} ${address}`;
      let status = 0;
      let text = "";
      let over = false;
      let timer: Timer | undefined;
      let abandon: (() => void) | undefined;

      const accepted = (): boolean => status >= 200 && status < 300;
      const onAbort = (): void => fail(signal.reason);

      function finish(): void {
        over = true;
        clearTimeout(timer);
        signal.removeEventListener("abort", onAbort);
      }

      function fail(cause: unknown): void {
        finish();
        abandon?.();
        reject(breakage(target, cause));
      }

      function waitFor(ms: number | undefined): void {
        if (!ms || over) return;
        clearTimeout(timer);
        timer = after(ms, () => fail(new SurfaceError("timeout", `${target} went silent.`)));
      }

      function receive(piece: string): void {
        if (over) return;
        try {
          if (read && accepted()) waitFor(read(piece));
          else if (text.length < MAX_REPLY_CHARS) text += piece;
        } catch (error) {
          fail(error);
        }
      }

      function end(): void {
        const reply = read || parseJson(text);
        if (!accepted()) reject(refusal(target, status, text));
        else if (reply) resolve(reply);
        else reject(breakage(target, "the reply is not JSON. Check the url and any proxy."));
        finish();
      }

      function start(given: RequestHeaders | undefined): void {
        if (over) return;
        const headers: Record<string, string> = {};
        if (body) headers["content-type"] = "application/json";
        if (read) headers.accept = "text/event-stream";
        addHeaders(headers, given);
        addHeaders(headers, exchange.headers);
        let url = `${address}${search ? `${search}&` : "?"}${identity}`;
        if (acknowledgedAt !== undefined) url += `&age=${Math.max(0, Date.now() - acknowledgedAt)}`;
        if (body && path === "/tools") url += `&serial=${++serial}`;
        abandon = transport(
          { method, url, headers, body, repeatable: path !== "" },
          { status: (value) => (status = value), text: receive, end, fail },
        );
      }

      if (signal.aborted) return onAbort();
      signal.addEventListener("abort", onAbort);
      const uploadMs = ((body?.length ?? 0) / UPLOAD_CHARS_PER_MS) * (failures + 1);
      // Whole seconds, because Node keeps a list of timers for each distinct delay.
      waitFor(exchange.timeoutMs ?? REPLY_TIMEOUT_MS + uploadMs - (uploadMs % 1000));
      currentHeaders().then(start).catch(fail);
    });
  }

  async function currentHeaders(): Promise<RequestHeaders | undefined> {
    return typeof options.headers === "function" ? options.headers() : options.headers;
  }

  return {
    send: <Reply>(exchange: Exchange) =>
      attempt(exchange).catch((error: SurfaceError) => {
        if (error.status !== 401) throw error;
        // The token may have expired on the way, and `headers` runs again.
        return attempt(exchange);
      }) as Promise<Reply>,
    acknowledge: () => (acknowledgedAt ??= Date.now()),
  };
}

function resolveUrl(url: string | URL): URL {
  const page = (globalThis as { location?: Location }).location?.href;
  const resolved = url && URL.canParse(url, page) && new URL(url, page);
  if (resolved && /^https?:$/.test(resolved.protocol)) return resolved;
  throw new SurfaceError("invalid_options", "url must start with http:// or https://.");
}

function addHeaders(target: Record<string, string>, source: RequestHeaders | undefined): void {
  if (!source) return;
  for (const [name, value] of Symbol.iterator in source ? source : Object.entries(source)) {
    if (value != null) target[name.toLowerCase()] = value;
  }
}
