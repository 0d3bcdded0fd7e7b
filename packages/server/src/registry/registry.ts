import type { DisconnectReason } from "@surfacekit/core";
import type { Environment } from "../environment.ts";
import { overLimit } from "../settings.ts";
import type { Registration, SurfaceKey } from "../store/store.ts";
import { nameOf } from "../store/surface-name.ts";
import { background, type Timer } from "../timers.ts";
import { EMPTY_MANIFEST, namesOf } from "./manifest.ts";
import type { Current, Moment } from "./rules.ts";

export interface UpdateOptions {
  /** Why the stream ends, if this update ends it. */
  reason?: DisconnectReason;
  /** Other servers need not hear of it. */
  quiet?: boolean;
}

/** Applies the rules to the store's registrations, and removes the ones whose grace runs out. */
export class Registry {
  readonly #env: Environment;
  readonly #expiries = new Map<string, Timer>();
  #closed = false;

  constructor(env: Environment) {
    this.#env = env;
  }

  /** The registration unless it has expired. It may be a revoked one. */
  async read(key: SurfaceKey): Promise<Current> {
    return unexpired(await this.#env.store.registrations.read(key), Date.now());
  }

  /** The principal's surfaces, connected or within their grace. */
  async list(principal: string): Promise<Registration[]> {
    const stored = await this.#env.store.registrations.list(principal);
    const now = Date.now();
    return stored.filter((registration) => !registration.revoked && unexpired(registration, now));
  }

  /** Applies a rule, again if another server changed the registration meanwhile. */
  async update<Next extends Current>(
    key: SurfaceKey,
    rule: (current: Current, moment: Moment) => Next,
    { reason, quiet }: UpdateOptions = {},
  ): Promise<Next> {
    const { store, timing, limits } = this.#env;
    const { principal, surfaceId } = key;
    for (;;) {
      const expected = await store.registrations.read(key);
      const now = Date.now();
      const current = unexpired(expected, now);
      const result = rule(current, { surfaceId, now, timing });
      if (result !== expected) {
        const next = result && { ...result, revision: result.revision + 1 };
        const status = await store.registrations.swap(key, {
          expected,
          next,
          maxSurfaces: limits.surfaces,
          notice: quiet ? undefined : { type: "registration", principal, surfaceId, reason },
        });
        if (status === "conflict") continue;
        if (status === "full") {
          throw overLimit("The number of surfaces", limits, "surfaces", { status: 429 });
        }
        this.#observe(key, expected, next, current !== expected);
      }
      this.#scheduleExpiry(key, result);
      return result;
    }
  }

  close(): void {
    this.#closed = true;
    for (const timer of this.#expiries.values()) clearTimeout(timer);
    this.#expiries.clear();
  }

  #scheduleExpiry(key: SurfaceKey, registration: Current): void {
    const name = nameOf(key);
    clearTimeout(this.#expiries.get(name));
    this.#expiries.delete(name);
    if (!registration || registration.stream || this.#closed) return;

    const expire = (): void => {
      this.#expiries.delete(name);
      this.update(key, (current) => current).catch((error: unknown) =>
        this.#env.observer.report(error, { source: "store", ...key }),
      );
    };
    this.#expiries.set(name, background(expire, registration.expiresAt - Date.now()));
  }

  #observe(key: SurfaceKey, before: Current, after: Current, expired: boolean): void {
    const { emit } = this.#env.observer;
    if (!emit) return;
    const continued = before?.epoch === after?.epoch;
    if (before && !before.revoked && !continued) {
      const reason = expired ? "expired" : after ? "revoked" : "left";
      emit({ type: "surface.removed", ...key, instance: before.instance, reason });
    }
    const { etag } = continued && before ? before.manifest : EMPTY_MANIFEST;
    if (after && after.manifest.etag !== etag) {
      const { instance, manifest } = after;
      const tools = namesOf(manifest);
      emit({ type: "tools.changed", ...key, instance, tools, etag: manifest.etag });
    }
  }
}

function unexpired(registration: Current, now: number): Current {
  return registration && registration.expiresAt > now ? registration : undefined;
}
