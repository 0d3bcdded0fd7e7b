import { type Problem, SurfaceError } from "@surfacekit/core";
import { type Authenticate, type Identity, identityOf } from "../identity.ts";
import type { Observer } from "../observe/observer.ts";
import { shuttingDown } from "../shutting-down.ts";
import type { OpenPipe } from "../streams/pipe.ts";
import { clip } from "../validate.ts";
import type { Exchange, ResponseHeaders } from "./exchange.ts";
import { checkOrigin, parseOrigins, preflightHeaders } from "./origin.ts";
import { problemOf } from "./problem.ts";
import { parseQuery } from "./query.ts";
import type { Reply, Routes } from "./routes.ts";

export interface RouterOptions {
  readonly routes: Routes;
  readonly authenticate: Authenticate;
  readonly basePath: string;
  readonly allowedOrigins: readonly string[] | undefined;
  readonly observer: Observer;
}

const STREAM_HEADERS: ResponseHeaders = {
  "content-type": "text/event-stream",
  // Without these, compression middleware and nginx hold the events back.
  "cache-control": "no-cache, no-transform",
  "x-accel-buffering": "no",
};

/** `authenticate` threw, or returned what it should not. Its cause is not for the client. */
class AuthenticateFailure extends Error {}

/** Takes a request to its route: origin, path, method, identity. Any failure becomes a problem. */
export class Router {
  /** While it drains, the server still takes results and farewells. */
  state: "open" | "draining" | "closed" = "open";
  readonly #options: RouterOptions;
  readonly #basePath: string;
  readonly #origins: ReadonlySet<string>;

  constructor(options: RouterOptions) {
    this.#options = options;
    this.#basePath = normalise(options.basePath);
    this.#origins = parseOrigins(options.allowedOrigins);
  }

  async handle(exchange: Exchange): Promise<void> {
    const { method } = exchange;
    let headers: ResponseHeaders = {};
    let identity: Identity | undefined;
    let reply: Reply | void;
    try {
      headers = checkOrigin(exchange, this.#origins);
      if (exchange.mount.refusal) throw exchange.mount.refusal;
      const path = this.#pathOf(exchange);
      const methods = path === undefined ? undefined : this.#options.routes.get(path);
      if (!methods) throw this.#notFound(exchange);

      const route = Object.hasOwn(methods, method) ? methods[method] : undefined;
      if (!route) {
        const allow = Object.keys(methods).join(", ");
        if (method === "OPTIONS") {
          return exchange.respond(204, { ...headers, ...preflightHeaders(exchange, allow) });
        }
        headers = { ...headers, allow };
        throw new SurfaceError("method_not_allowed", `This route takes ${allow}.`);
      }

      const request = exchange.request();
      identity = await this.#identify(request, exchange.mount.context);
      this.#assertServing(path === "/results" || method === "DELETE");
      const query = parseQuery(exchange.url.searchParams);
      const key = { principal: identity.principal, surfaceId: query.surfaceId ?? "default" };
      const open: OpenPipe = (listener) =>
        exchange.stream({ ...headers, ...STREAM_HEADERS }, listener);
      reply = await route({ exchange, request, identity, query, key, open });
    } catch (error) {
      reply = this.#refuse(exchange, identity?.principal, error);
    }
    if (reply) send(exchange, headers, reply);
  }

  #pathOf({ mount, url }: Exchange): string | undefined {
    if (mount.path !== undefined) return normalise(mount.path);
    if (!url.pathname.startsWith(this.#basePath)) return undefined;
    const rest = url.pathname.slice(this.#basePath.length);
    return rest === "" || rest.startsWith("/") ? normalise(rest) : undefined;
  }

  #notFound({ mount, url }: Exchange): SurfaceError {
    const base =
      mount.path === undefined ? `basePath (${this.#basePath || "/"})` : "the mount point";
    const routes = `The routes are ${base}, and /tools, /events and /results below it.`;
    return new SurfaceError("not_found", `There is nothing at ${clip(url.pathname)}. ${routes}`);
  }

  async #identify(request: Request, context: unknown): Promise<Identity> {
    let identity: Identity | undefined;
    try {
      identity = identityOf(await this.#options.authenticate(request, context));
    } catch (cause) {
      throw new AuthenticateFailure("authenticate failed", { cause });
    }
    if (identity) return identity;
    throw new SurfaceError("unauthenticated", "The request has no valid credentials.");
  }

  #assertServing(whileDraining: boolean): void {
    if (this.state === "open" || (this.state === "draining" && whileDraining)) return;
    throw shuttingDown();
  }

  #refuse(exchange: Exchange, principal: string | undefined, error: unknown): Reply {
    const problem = this.#explain(error, principal);
    const { status, code } = problem;
    const { method, url } = exchange;
    const path = url.pathname;
    this.#options.observer.emit?.({
      type: "request.refused",
      principal,
      method,
      path,
      status,
      code,
    });

    const headers: Record<string, string> = { "content-type": "application/problem+json" };
    if (status === 401) headers["www-authenticate"] = "Bearer";
    if (status === 429 || status === 503) headers["retry-after"] = "1";
    // Kept alive, the connection would bring each retry back here, and keep this process up.
    if (code === "shutting_down") headers.connection = "close";
    return { status, headers, body: problem };
  }

  /** Only what the server itself says of a request goes to the client; the rest gets a reference. */
  #explain(error: unknown, principal: string | undefined): Problem {
    const known = error instanceof SurfaceError ? problemOf(error) : undefined;
    if (known && known.status !== 500 && known.code !== "store_unavailable") return known;

    const { observer } = this.#options;
    if (known?.code === "store_unavailable") {
      const reference = observer.report(error, { source: "store", principal });
      return { ...known, detail: "The server cannot reach its store. Try again.", reference };
    }
    const reference =
      error instanceof AuthenticateFailure
        ? observer.report(error.cause, { source: "authenticate" })
        : observer.report(error, { source: "request", principal });
    const detail = `The server failed. Its onError hook has the cause, as ${reference}.`;
    return { ...problemOf(new SurfaceError("internal_error", detail)), reference };
  }
}

function send(exchange: Exchange, common: ResponseHeaders, { status, headers, body }: Reply): void {
  if (!body) return exchange.respond(status, { ...common, ...headers });
  const json = { "content-type": "application/json", "cache-control": "no-store" };
  exchange.respond(status, { ...common, ...json, ...headers }, JSON.stringify(body));
}

/** One leading slash and no trailing one, so that the root is "". */
function normalise(path: string): string {
  const rooted = path.startsWith("/") ? path : `/${path}`;
  return rooted.endsWith("/") ? rooted.slice(0, -1) : rooted;
}
