import { type ManifestResponse, type ResultsResponse, SurfaceError } from "@surfacekit/core";
import type { Environment } from "../environment.ts";
import type { Identity } from "../identity.ts";
import { EMPTY_MANIFEST, namesOf } from "../registry/manifest.ts";
import type { Registry } from "../registry/registry.ts";
import { assertNotDismissed, leave, register } from "../registry/rules.ts";
import type { Runs } from "../runs/runs.ts";
import type { Manifest, SurfaceKey } from "../store/store.ts";
import type { OpenPipe } from "../streams/pipe.ts";
import type { Streams } from "../streams/streams.ts";
import { parseBody, readText } from "./body.ts";
import type { Exchange, ResponseHeaders } from "./exchange.ts";
import { parseResults } from "./parse-results.ts";
import { parseRun } from "./parse-run.ts";
import { manifestParser } from "./parse-tools.ts";
import type { Query } from "./query.ts";

/** An authenticated request. */
export interface Visit {
  readonly exchange: Exchange;
  readonly request: Request;
  readonly identity: Identity;
  readonly query: Query;
  readonly key: SurfaceKey;
  /** Begins a streamed response. */
  readonly open: OpenPipe;
}

export interface Reply {
  readonly status: number;
  readonly headers?: ResponseHeaders;
  readonly body?: object;
}

/** Returns no reply when it has begun a stream. */
export type Route = (visit: Visit) => Promise<Reply | void>;

/** By path, then by method. */
export type Routes = ReadonlyMap<string, Readonly<Record<string, Route>>>;

export interface Services {
  readonly registry: Registry;
  readonly streams: Streams;
  readonly runs: Runs;
}

const NO_CONTENT: Reply = { status: 204 };

export function createRoutes({ store, limits }: Environment, services: Services): Routes {
  const { registry, streams, runs } = services;
  const parseManifest = manifestParser(limits);

  const postTools: Route = async ({ exchange, key, query }) => {
    const posted = parseManifest(await readText(exchange, limits, "manifestBytes"));
    const ifMatch = exchange.header("if-match");
    const { manifest } = await registry.update(key, (current, moment) =>
      register(current, moment, query, { manifest: posted, ifMatch, serial: query.serial }),
    );
    return manifestReply(manifest);
  };

  const getTools: Route = async ({ key, query }) => {
    const current = await registry.read(key);
    assertNotDismissed(current, query);
    const manifest = current?.manifest ?? EMPTY_MANIFEST;
    return manifestReply(manifest, { tools: manifest.tools });
  };

  const deleteTools: Route = async ({ key, query }) => {
    await registry.update(key, (current) => leave(current, query), { reason: "left" });
    return NO_CONTENT;
  };

  const getEvents: Route = async ({ exchange, key, query, open }) => {
    // A client that left during authentication must not displace the stream that it opened next.
    if (exchange.aborted) return NO_CONTENT;
    const lastEventId = exchange.header("last-event-id");
    const { maxStreamMs } = exchange.mount;
    const subscription = { visitor: query, lastEventId, maxStreamMs, open };
    if (query.watch) streams.watch(key.principal, subscription);
    else await streams.subscribe(key, subscription);
  };

  const postResults: Route = async ({ exchange, key }) => {
    const text = await readText(exchange, limits, "batchBytes");
    const { results, fault } = parseResults(text, limits);
    const unknown = await store.calls.settle(key, results);
    if (!fault) return { status: 200, body: { unknown } satisfies ResultsResponse };
    const message = `Not a ToolMessage: ${fault}. The valid results were accepted.`;
    throw new SurfaceError("invalid_request", message);
  };

  const postRun: Route = async ({ exchange, request, identity, query, open }) => {
    const parsed = parseRun(parseBody(await readText(exchange, limits, "runInputBytes")), limits);
    if (exchange.aborted) return NO_CONTENT;
    await runs.serve({ ...parsed, identity, request, surfaceId: query.surfaceId, open });
  };

  return new Map<string, Record<string, Route>>([
    ["", { POST: postRun }],
    ["/tools", { GET: getTools, POST: postTools, DELETE: deleteTools }],
    ["/events", { GET: getEvents }],
    ["/results", { POST: postResults }],
  ]);
}

function manifestReply(manifest: Manifest, more?: object): Reply {
  const body: ManifestResponse = { registered: namesOf(manifest), etag: manifest.etag, ...more };
  return { status: 200, headers: { etag: manifest.etag }, body };
}
