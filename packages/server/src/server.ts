import { SurfaceError } from "@surfacekit/core";
import { Gate } from "./approval/gate.ts";
import { Dispatcher } from "./calls/dispatcher.ts";
import type { Environment } from "./environment.ts";
import type { Exchange } from "./http/exchange.ts";
import { Router } from "./http/router.ts";
import { createRoutes } from "./http/routes.ts";
import { WebExchange, type WebMount } from "./http/web.ts";
import { type Identity, isPrincipal } from "./identity.ts";
import { createObserver } from "./observe/observer.ts";
import type { SurfaceServerOptions } from "./options.ts";
import { Registry } from "./registry/registry.ts";
import { Runs } from "./runs/runs.ts";
import { createScope, type Scope } from "./scope.ts";
import { DEFAULT_LIMITS, DEFAULT_TIMING, MAX_DELAY_MS, withDefaults } from "./settings.ts";
import { memoryStore } from "./store/memory.ts";
import { Streams } from "./streams/streams.ts";
import { atMost } from "./timers.ts";
import { checkNaming } from "./visibility/names.ts";

export interface CloseOptions {
  /** How long runs and calls that are under way may take to finish. Default 0. */
  drainMs?: number;
}

export interface SurfaceServer {
  /** Serves a request under `basePath`. `context` becomes `authenticate`'s second argument. */
  readonly fetch: (request: Request, context?: unknown) => Promise<Response>;
  /** All access to surfaces and threads goes through one principal. */
  for(principal: string | Identity): Scope;
  /**
   * Ends streams and runs. With the memory store, calls that have no result by then fail; with a
   * shared one they go on through other instances.
   */
  close(options?: CloseOptions): Promise<void>;
  /** For adapters: serves one exchange, and never throws. */
  handle(exchange: Exchange): void;
}

/**
 * Creates the server: the registry of surfaces, call delivery, and runs behind a visibility policy.
 *
 * @example
 * const server = createSurfaceServer({ authenticate: (request) => userIdOf(request) });
 * await server.for("slack-bot").callTool("slack.sendMessage", { channel, text });
 */
export function createSurfaceServer<Data = unknown>(
  given: SurfaceServerOptions<Data>,
): SurfaceServer {
  // The server only carries `data` from `authenticate` to the application's other functions.
  const options = given as SurfaceServerOptions;
  if (typeof options?.authenticate !== "function") {
    const message = "authenticate is required: a function from a request to a principal, or null.";
    throw new SurfaceError("invalid_options", message);
  }
  checkNaming(options);
  const env = environmentOf(options);
  const { store, observer } = env;

  const gate = new Gate(options.approval ?? {}, observer, (call, timeoutMs) => ({
    ask({ principal: owner, surfaceId, name }, args) {
      const { principal, caller, threadId, signal } = call;
      const about = { principal, caller, threadId, signal };
      return dispatcher.call({ ...about, owner, surfaceId, name, args, timeoutMs, ungated: true });
    },
  }));
  const registry = new Registry(env);
  const dispatcher: Dispatcher = new Dispatcher(env, registry, gate);
  const streams = new Streams(env, registry);
  const runs = new Runs(env, { options, registry, dispatcher, gate });
  const services = { registry, dispatcher, streams, runs };
  const router = new Router({
    routes: createRoutes(env, services),
    authenticate: (request, context) => options.authenticate(request, context),
    basePath: options.basePath ?? "/ag-ui",
    allowedOrigins: options.allowedOrigins,
    observer,
  });
  const leaveStore = store.join(env.serverId, (notice) => {
    streams.notice(notice);
    dispatcher.notice(notice);
  });

  async function shutDown(drainMs: number): Promise<void> {
    router.state = "draining";
    // Where other instances can take the surfaces, they go there at once.
    const handedOver = store.shared ? streams.close() : undefined;
    if (drainMs > 0)
      await atMost(
        drainMs,
        runs.idle().then(() => dispatcher.idle()),
      );

    gate.close();
    dispatcher.close();
    await Promise.all([runs.close(), handedOver ?? streams.close()]);
    router.state = "closed";
    registry.close();
    if (!store.shared) await dispatcher.idle();
    if (!dispatcher.busy) return await leaveStore();
    // The store stays open for as long as callers here wait for results from elsewhere.
    dispatcher
      .idle()
      .then(leaveStore)
      .catch((error: unknown) => observer.report(error, { source: "store" }));
  }

  let closed: Promise<void> | undefined;
  const server: SurfaceServer = {
    fetch: (request, context) => serveWeb(server, request, { context }),
    for: (who) => createScope(env, services, identityFor(who)),
    close: ({ drainMs = 0 } = {}) => (closed ??= shutDown(drainMs)),
    handle(exchange) {
      router
        .handle(exchange)
        .catch((error: unknown) => observer.report(error, { source: "request" }));
    },
  };
  return server;
}

/** Serves one request, for an adapter to a framework that is built on `Request` and `Response`. */
export function serveWeb(
  server: SurfaceServer,
  request: Request,
  mount: WebMount,
): Promise<Response> {
  return new Promise((resolve) => server.handle(new WebExchange(request, mount, resolve)));
}

function environmentOf(options: SurfaceServerOptions): Environment {
  return {
    // It needs no secrecy, and Workers refuse `crypto` at the top of a module, where servers are made.
    serverId: [Math.random(), Math.random()].map((n) => n.toString(36).slice(2)).join(""),
    store: options.store ?? memoryStore(),
    timing: withDefaults("timing", DEFAULT_TIMING, options.timing, MAX_DELAY_MS),
    limits: withDefaults("limits", DEFAULT_LIMITS, options.limits),
    observer: createObserver(options),
  };
}

function identityFor(who: string | Identity): Identity {
  const identity = typeof who === "string" ? { principal: who } : who;
  if (isPrincipal(identity?.principal)) return identity;
  throw new SurfaceError("invalid_options", "A principal must be a string that is not empty.");
}
