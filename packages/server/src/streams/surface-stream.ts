import { type DisconnectReason, frame, type SurfaceEvent } from "@surfacekit/core";
import { closingFrame } from "../calls/frames.ts";
import type { Environment } from "../environment.ts";
import { namesOf } from "../registry/manifest.ts";
import type { Registry } from "../registry/registry.ts";
import { dismissalOf, release, renew } from "../registry/rules.ts";
import type { Registration, SurfaceKey } from "../store/store.ts";
import { background, type Timer } from "../timers.ts";
import { Outbound, type OutboundListener } from "./outbound.ts";
import type { OpenPipe } from "./pipe.ts";

/** What a stream needs of the server that holds it. */
export interface StreamHost {
  readonly env: Environment;
  readonly registry: Registry;
  /** The stream has given up its lease, and its response is over. */
  forget(stream: SurfaceStream): void;
}

export interface Opening {
  readonly key: SurfaceKey;
  /** As it was when it leased this stream. */
  readonly registration: Registration;
  readonly generation: string;
  /** The sequence number of the last call that the client has. */
  readonly after: number;
  readonly surfaceCount: number;
  readonly maxStreamMs: number | undefined;
  readonly open: OpenPipe;
}

/** A surface's open stream: it acknowledges, then writes the calls that it can claim. */
export class SurfaceStream implements OutboundListener {
  readonly key: SurfaceKey;
  readonly #host: StreamHost;
  readonly #out: Outbound;
  readonly #epoch: string;
  readonly #instance: string | undefined;
  readonly #generation: string;
  readonly #openedAt = Date.now();
  readonly #rotation: Timer | undefined;
  #after: number;
  #cancelled = "";
  #wanted = false;
  #acknowledged = false;
  #pumping: Promise<void> | undefined;
  #ending: Promise<void> | undefined;

  constructor(host: StreamHost, opening: Opening) {
    const { key, registration, generation, after, maxStreamMs, open } = opening;
    this.key = key;
    this.#host = host;
    this.#epoch = registration.epoch;
    this.#instance = registration.instance;
    this.#generation = generation;
    this.#after = after;
    this.#out = new Outbound(host.env, open, this);
    this.#rotation = maxStreamMs ? background(() => this.end("rotated"), maxStreamMs) : undefined;
  }

  /** Call this once the stream hears notices: a call withdrawn meanwhile is then in one or other. */
  async start({ registration: { manifest }, surfaceCount }: Opening): Promise<void> {
    const { store, timing, observer } = this.#host.env;
    try {
      const pending = await store.calls.list(this.key);
      if (this.#ending) return;
      this.#send({
        type: "SURFACE_CONNECTED",
        surfaceId: this.key.surfaceId,
        surfaceCount,
        registered: namesOf(manifest),
        etag: manifest.etag,
        heartbeatMs: timing.heartbeatMs,
        pendingToolCallIds: pending.filter((c) => c.instance === this.#instance).map((c) => c.id),
      });
      const about = { ...this.key, instance: this.#instance };
      observer.emit?.({ type: "surface.connected", ...about, pendingCalls: pending.length });
      this.#acknowledged = true;
      this.wake();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** There may be calls to write. */
  wake(): void {
    this.#wanted = true;
    if (this.#acknowledged && !this.#ending) this.#pumping ??= this.#pump();
  }

  /** Written after any claim that is under way, which may hold the very calls that these name. */
  cancel(ids: readonly string[]): void {
    for (const toolCallId of ids) {
      this.#cancelled += frame({
        type: "SURFACE_CALL_CANCELLED",
        toolCallId,
      } satisfies SurfaceEvent);
    }
    this.wake();
  }

  /** Ends the stream unless it is still the surface's current one. */
  verify(hint?: DisconnectReason): void {
    this.#expectCurrent(this.#host.registry.read(this.key), hint);
  }

  /** A planned close: the last event says why. */
  end(reason: DisconnectReason): void {
    this.#ending ??= this.#finish(reason);
  }

  destroy(): void {
    this.#out.destroy();
  }

  beat(): void {
    if (this.#ending) return;
    const renewal = this.#host.registry.update(
      this.key,
      (current, moment) => renew(current, moment, this.#generation),
      { quiet: true },
    );
    this.#expectCurrent(renewal);
    this.wake();
  }

  closed(stalled: boolean): void {
    this.end(stalled ? "stalled" : "lost");
    void this.#ending?.then(() => this.#host.forget(this));
  }

  async #pump(): Promise<void> {
    const { calls } = this.#host.env.store;
    try {
      while (this.#wanted && !this.#ending) {
        if (this.#out.room <= 0) {
          await this.#out.writable();
          continue;
        }
        this.#wanted = false;
        const claim = {
          generation: this.#generation,
          after: this.#after,
          maxBytes: this.#out.room,
        };
        const claimed = await calls.claim(this.key, claim);
        if (!claimed) return this.verify();

        let text = "";
        for (const { id, sequence, frames } of claimed.calls) {
          text += frames + closingFrame(id, this.#epoch, sequence);
          this.#after = sequence;
        }
        text += this.#cancelled;
        this.#cancelled = "";
        if (text) this.#out.write(text);
        this.#wanted ||= claimed.more;
      }
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#pumping = undefined;
    }
  }

  #expectCurrent(read: Promise<Registration | undefined>, hint?: DisconnectReason): void {
    read.then(
      (current) => {
        if (current?.stream?.generation === this.#generation) return;
        const dismissal = dismissalOf(current, this.#instance);
        const continued = current?.epoch === this.#epoch;
        this.end(dismissal?.reason ?? (continued ? "superseded" : (hint ?? "expired")));
      },
      (error: unknown) => this.#fail(error),
    );
  }

  async #finish(reason: DisconnectReason): Promise<void> {
    const { env, registry } = this.#host;
    const { principal, surfaceId } = this.key;
    clearTimeout(this.#rotation);
    let surfaceCount = 0;
    try {
      await registry.update(
        this.key,
        (current, moment) => release(current, moment, this.#generation),
        { reason },
      );
      surfaceCount = await env.store.registrations.countStreams(principal);
    } catch (error) {
      // The lease runs out by itself.
      if (reason !== "store_unavailable") this.#report(error);
    }
    // Calls that were just bound to this instance can go to no other, so they precede the end.
    await this.#pumping;
    this.#send({ type: "SURFACE_DISCONNECTED", surfaceId, surfaceCount, reason });
    this.#out.end();
    const about = { ...this.key, instance: this.#instance };
    const durationMs = Date.now() - this.#openedAt;
    env.observer.emit?.({ type: "surface.disconnected", ...about, reason, durationMs });
  }

  #send(event: SurfaceEvent): void {
    this.#out.write(frame(event));
  }

  #fail(error: unknown): void {
    if (this.#ending) return;
    this.#report(error);
    this.end("store_unavailable");
  }

  #report(error: unknown): void {
    this.#host.env.observer.report(error, { source: "store", ...this.key });
  }
}
