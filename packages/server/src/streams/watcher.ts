import { type DisconnectReason, frame, HEARTBEAT_FRAME, type SurfaceEvent } from "@surfacekit/core";
import type { Environment } from "../environment.ts";
import { namesOf } from "../registry/manifest.ts";
import type { Registry } from "../registry/registry.ts";
import { dismissalOf, isConnected } from "../registry/rules.ts";
import type { Registration } from "../store/store.ts";
import { background, type Timer } from "../timers.ts";
import { Outbound, type OutboundListener } from "./outbound.ts";
import type { OpenPipe } from "./pipe.ts";

export interface WatcherOptions {
  readonly env: Environment;
  readonly registry: Registry;
  readonly principal: string;
  readonly maxStreamMs: number | undefined;
  readonly open: OpenPipe;
  readonly onClosed: (watcher: Watcher) => void;
}

/** A stream of one principal's presence events: the differences between the store and its reader. */
export class Watcher implements OutboundListener {
  readonly #options: WatcherOptions;
  readonly #out: Outbound;
  readonly #rotation: Timer | undefined;
  /** The connected surfaces, as the reader knows them. */
  readonly #known = new Map<string, Registration>();
  /** The surfaces to read again, with any hint of why a stream ended. */
  readonly #changed = new Map<string, DisconnectReason | undefined>();
  #rereadAll = false;
  #working = false;
  #over = false;

  constructor(options: WatcherOptions) {
    const { env, open, maxStreamMs } = options;
    this.#options = options;
    this.#out = new Outbound(env, open, this);
    this.#rotation = maxStreamMs ? background(() => this.end(), maxStreamMs) : undefined;
    // Some frameworks hold the headers until the first chunk.
    this.#out.write(HEARTBEAT_FRAME);
    this.beat();
  }

  changed(surfaceId: string, reason: DisconnectReason | undefined): void {
    this.#changed.set(surfaceId, reason ?? this.#changed.get(surfaceId));
    void this.#work();
  }

  /** No notice tells of a lease that ran out, and notices can be lost. */
  beat(): void {
    this.#rereadAll = true;
    void this.#work();
  }

  end(): void {
    this.#over = true;
    this.#out.end();
  }

  destroy(): void {
    this.#out.destroy();
  }

  closed(): void {
    this.#over = true;
    clearTimeout(this.#rotation);
    this.#options.onClosed(this);
  }

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    const { env, registry, principal } = this.#options;
    try {
      while (!this.#over && (this.#rereadAll || this.#changed.size > 0)) {
        for (const [surfaceId, hint] of this.#changed) {
          this.#changed.delete(surfaceId);
          await this.#tell(surfaceId, await registry.read({ principal, surfaceId }), hint);
        }
        if (this.#rereadAll) await this.#tellAll();
      }
    } catch (error) {
      env.observer.report(error, { source: "store", principal });
      this.end();
    } finally {
      this.#working = false;
    }
  }

  async #tellAll(): Promise<void> {
    this.#rereadAll = false;
    const { registry, principal } = this.#options;
    const present = new Map((await registry.list(principal)).map((r) => [r.surfaceId, r]));
    const now = Date.now();
    const count = [...present.values()].filter((r) => isConnected(r, now)).length;
    for (const surfaceId of new Set([...this.#known.keys(), ...present.keys()])) {
      // A notice that came meanwhile knows more.
      if (this.#changed.has(surfaceId)) continue;
      await this.#tell(surfaceId, present.get(surfaceId), undefined, count);
    }
  }

  async #tell(
    surfaceId: string,
    current: Registration | undefined,
    hint: DisconnectReason | undefined,
    count?: number,
  ): Promise<void> {
    const connected = current && isConnected(current, Date.now()) ? current : undefined;
    let known = this.#known.get(surfaceId);
    if (known && known.instance !== connected?.instance) {
      const reason = dismissalOf(current, known.instance)?.reason ?? hint ?? "lost";
      this.#known.delete(surfaceId);
      known = undefined;
      const surfaceCount = count ?? this.#known.size;
      this.#send({ type: "SURFACE_DISCONNECTED", surfaceId, surfaceCount, reason });
    }
    if (connected && connected.manifest.etag !== known?.manifest.etag) {
      const { manifest } = connected;
      this.#known.set(surfaceId, connected);
      this.#send({
        type: known ? "SURFACE_UPDATED" : "SURFACE_CONNECTED",
        surfaceId,
        surfaceCount: count ?? this.#known.size,
        registered: namesOf(manifest),
        etag: manifest.etag,
        tools: [...manifest.tools],
      });
    }
    await this.#out.writable();
  }

  #send(event: SurfaceEvent): void {
    this.#out.write(frame(event));
  }
}
