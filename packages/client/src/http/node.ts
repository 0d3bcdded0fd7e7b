import http from "node:http";
import https from "node:https";
import { createTransport as createFetchTransport } from "./fetch.ts";
import type { HttpRequest, Receiver, Transport, TransportOptions } from "./transport.ts";

const MAX_REDIRECTS = 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const STALE_SOCKET_CODES = new Set<unknown>(["ECONNRESET", "EPIPE"]);

/** On Node, `node:http` takes a fraction of the CPU that `fetch` and its web streams do. */
export function createTransport(options: TransportOptions): Transport {
  return options.fetch ? createFetchTransport(options) : send;
}

/** Uses the global agents, which keep sockets alive without keeping the process alive. */
function send(first: HttpRequest, receiver: Receiver): () => void {
  let current: http.ClientRequest | undefined;
  let redirects = 0;

  function open(request: HttpRequest): void {
    const { url, method, headers, body, repeatable } = request;
    const outgoing = (url.startsWith("https:") ? https : http).request(url, {
      method,
      // Firewalls refuse requests that lack the defaults of `fetch`.
      headers: { accept: "*/*", "user-agent": "node", ...headers },
    });
    let answered = false;
    current = outgoing;

    outgoing.on("error", (error: NodeJS.ErrnoException) => {
      if (current !== outgoing) return;
      // The server may close an idle socket just as it is taken from the pool.
      const stale = !answered && outgoing.reusedSocket && STALE_SOCKET_CODES.has(error.code);
      if (stale && repeatable) open(request);
      else receiver.fail(error);
    });

    outgoing.on("response", (response) => {
      answered = true;
      const status = response.statusCode ?? 0;
      const location = REDIRECTS.has(status) && response.headers.location;
      if (location) {
        outgoing.destroy();
        try {
          if (++redirects > MAX_REDIRECTS) throw new Error("too many redirects");
          open(redirected(request, status, location));
        } catch (error) {
          receiver.fail(error);
        }
        return;
      }
      receiver.status(status);
      // Several times faster than `setEncoding` on text that is not all ASCII.
      const decoder = new TextDecoder();
      response.on("data", (chunk) => receiver.text(decoder.decode(chunk, { stream: true })));
      response.on("error", receiver.fail);
      response.on("end", () => {
        // Refused before the whole body was sent: the rest of the upload would hold the socket.
        if (!outgoing.writableFinished) outgoing.destroy();
        current = undefined;
        receiver.end();
      });
    });
    outgoing.end(body);
  }

  open(first);
  return () => {
    current?.destroy();
    current = undefined;
  };
}

/** The request that the Fetch standard makes after a redirect. */
function redirected(request: HttpRequest, status: number, location: string): HttpRequest {
  const target = new URL(location, request.url);
  const headers = { ...request.headers };
  const next = { ...request, headers, url: target.href };
  if (target.origin !== new URL(request.url).origin) {
    for (const name of ["authorization", "proxy-authorization", "cookie", "host"]) {
      delete headers[name];
    }
  }
  if (status === 303 || (status < 303 && request.method === "POST")) {
    delete headers["content-type"];
    return { ...next, method: "GET", body: undefined };
  }
  return next;
}
