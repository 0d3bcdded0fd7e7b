import { sequenceOf } from "../calls/frames.ts";
import type { Environment } from "../environment.ts";
import { randomId } from "../random-id.ts";
import type { Registry } from "../registry/registry.ts";
import { connect, type Visitor } from "../registry/rules.ts";
import { overLimit } from "../settings.ts";
import type { Notice, SurfaceKey } from "../store/store.ts";
import { nameOf } from "../store/surface-name.ts";
import { atMost } from "../timers.ts";
import type { OpenPipe } from "./pipe.ts";
import { type StreamHost, SurfaceStream } from "./surface-stream.ts";
import { Watcher } from "./watcher.ts";

export interface Subscription {
  readonly visitor: Visitor;
  readonly lastEventId: string | undefined;
  /** The host's own limit on a response's duration. */
  readonly maxStreamMs: number | undefined;
  readonly open: OpenPipe;
}

/** How long a closing server lets readers take their last event. */
const FAREWELL_MS = 1000;

/** The streams that this server holds open, of surfaces and of watchers. */
export class Streams implements StreamHost {
  readonly env: Environment;
  readonly registry: Registry;
  /** A surface has more than one only until the older ones find that they are not current. */
  readonly #surfaces = new Map<string, SurfaceStream[]>();
  readonly #watchers = new Map<string, Set<Watcher>>();
  #closing: PromiseWithResolvers<void> | undefined;

  constructor(env: Environment, registry: Registry) {
    this.env = env;
    this.registry = registry;
  }

  /** Makes a stream the surface's current one. Throws before the response begins, or not at all. */
  async subscribe(key: SurfaceKey, subscription: Subscription): Promise<void> {
    const { serverId, store } = this.env;
    const generation = randomId();
    const { ageMs, instance = generation } = subscription.visitor;
    const registration = await this.registry.update(key, (current, moment) =>
      connect(current, moment, { instance, ageMs }, { generation, serverId }),
    );
    const opening = {
      key,
      registration,
      generation,
      after: sequenceOf(subscription.lastEventId, registration.epoch),
      surfaceCount: await store.registrations.countStreams(key.principal),
      maxStreamMs: this.#lifetime(subscription),
      open: subscription.open,
    };
    const stream = new SurfaceStream(this, opening);
    const name = nameOf(key);
    this.#surfaces.set(name, [...(this.#surfaces.get(name) ?? []), stream]);
    if (this.#closing) stream.end("shutdown");
    else await stream.start(opening);
  }

  watch(principal: string, subscription: Subscription): void {
    const { env, registry } = this;
    const watchers = this.#watchers.get(principal) ?? new Set();
    if (watchers.size >= env.limits.watchers) {
      throw overLimit("The number of watchers", env.limits, "watchers", { status: 429 });
    }
    const onClosed = (watcher: Watcher): void => {
      watchers.delete(watcher);
      if (watchers.size === 0) this.#watchers.delete(principal);
      this.#checkClosed();
    };
    const { open } = subscription;
    const maxStreamMs = this.#lifetime(subscription);
    watchers.add(new Watcher({ env, registry, principal, maxStreamMs, open, onClosed }));
    this.#watchers.set(principal, watchers);
  }

  notice(notice: Notice): void {
    if (notice.type === "outcomes") return;
    if (notice.type === "gap") {
      // A cancellation may be among what was lost. Reconnecting tells a client what is pending.
      for (const stream of this.#allSurfaces()) stream.end("store_unavailable");
      for (const watcher of this.#allWatchers()) watcher.beat();
      return;
    }
    for (const stream of this.#surfaces.get(nameOf(notice)) ?? []) {
      if (notice.type === "registration") stream.verify(notice.reason);
      else if (notice.type === "withdrawn") stream.cancel(notice.ids);
      else stream.wake();
    }
    if (notice.type !== "registration") return;
    for (const watcher of this.#watchers.get(notice.principal) ?? []) {
      watcher.changed(notice.surfaceId, notice.reason);
    }
  }

  forget(stream: SurfaceStream): void {
    const name = nameOf(stream.key);
    const others = this.#surfaces.get(name)?.filter((other) => other !== stream) ?? [];
    if (others.length > 0) this.#surfaces.set(name, others);
    else this.#surfaces.delete(name);
    this.#checkClosed();
  }

  async close(): Promise<void> {
    this.#closing = Promise.withResolvers();
    for (const stream of this.#allSurfaces()) stream.end("shutdown");
    for (const watcher of this.#allWatchers()) watcher.end();
    this.#checkClosed();
    await atMost(FAREWELL_MS, this.#closing.promise);
    for (const stream of [...this.#allSurfaces(), ...this.#allWatchers()]) stream.destroy();
  }

  /** Only a client that names its instance is known to come back. */
  #lifetime({ visitor, maxStreamMs = Infinity }: Subscription): number | undefined {
    if (visitor.instance === undefined) return undefined;
    return Math.min(maxStreamMs, this.env.timing.maxStreamMs);
  }

  #allSurfaces(): SurfaceStream[] {
    return [...this.#surfaces.values()].flat();
  }

  #allWatchers(): Watcher[] {
    return [...this.#watchers.values()].flatMap((watchers) => [...watchers]);
  }

  #checkClosed(): void {
    if (this.#surfaces.size + this.#watchers.size === 0) this.#closing?.resolve();
  }
}
