import { HEARTBEAT_FRAME } from "@surfacekit/core";
import type { Environment } from "../environment.ts";
import { toUtf8 } from "../utf8.ts";
import type { OpenPipe, Pipe, PipeListener } from "./pipe.ts";

export interface OutboundListener {
  /** Each heartbeat. */
  beat?(): void;
  /** Once, when the response is over. */
  closed(stalled: boolean): void;
}

/** Large writes go out in slices of this size, so that a slow reader shows progress. */
const SLICE = 256 * 1024;
/** Under a very short heartbeat, a reader that pauses must not look stalled. */
const MIN_STALL_MS = 3000;
const NOTHING = new Uint8Array();

/** A server-sent stream: one write per tick, heartbeats, backpressure, and an end to stalls. */
export class Outbound implements PipeListener {
  readonly #env: Environment;
  readonly #listener: OutboundListener;
  readonly #pipe: Pipe;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #text = "";
  #backlog: Uint8Array = NOTHING;
  #scheduled = false;
  #blocked = false;
  #blockedBeats = 0;
  #state: "open" | "ending" | "ended" | "closed" = "open";
  #waiting: PromiseWithResolvers<void> | undefined;

  constructor(env: Environment, open: OpenPipe, listener: OutboundListener) {
    this.#env = env;
    this.#listener = listener;
    this.#pipe = open(this);
    this.#heartbeat = setInterval(() => this.#beat(), env.timing.heartbeatMs);
  }

  /** How much more may be written before waiting for `writable`. */
  get room(): number {
    return this.#env.limits.unreadBytes - this.#text.length - this.#backlog.length;
  }

  /** Resolves when there is room, or no more point in waiting for it. */
  async writable(): Promise<void> {
    if (this.room <= 0) await (this.#waiting ??= Promise.withResolvers()).promise;
  }

  write(frames: string): void {
    if (this.#state !== "open") return;
    this.#text += frames;
    if (this.#blocked) return;
    if (this.#text.length >= SLICE) this.#flush();
    else if (!this.#scheduled) {
      this.#scheduled = true;
      this.#pipe.defer(() => {
        this.#scheduled = false;
        this.#flush();
      });
    }
  }

  /** Ends the response once the reader has been given everything. */
  end(): void {
    if (this.#state !== "open") return;
    this.#state = "ending";
    this.#flush();
  }

  destroy(): void {
    this.#close(false, true);
  }

  drained(): void {
    this.#blocked = false;
    this.#blockedBeats = 0;
    this.#flush();
  }

  closed(): void {
    this.#close(false, false);
  }

  #flush(): void {
    while (!this.#blocked && (this.#backlog.length > 0 || this.#text !== "")) {
      this.#blocked = !this.#pipe.write(this.#take());
    }
    if (this.#state === "ending" && this.#backlog.length === 0 && this.#text === "") {
      this.#state = "ended";
      this.#pipe.end();
    }
    if (this.#waiting && this.room > 0) this.#wake();
  }

  #take(): string | Uint8Array {
    if (this.#backlog.length === 0) {
      const text = this.#text;
      this.#text = "";
      if (text.length < 2 * SLICE) return text;
      this.#backlog = toUtf8(text);
    }
    const slice = this.#backlog.subarray(0, SLICE);
    this.#backlog = this.#backlog.length > SLICE ? this.#backlog.subarray(SLICE) : NOTHING;
    return slice;
  }

  #beat(): void {
    if (this.#blocked || this.#state === "ended") {
      const beats = this.#blockedBeats++;
      if (beats >= 3 && beats * this.#env.timing.heartbeatMs >= MIN_STALL_MS) {
        return this.#close(true, true);
      }
    } else this.write(HEARTBEAT_FRAME);
    this.#listener.beat?.();
  }

  #close(stalled: boolean, cut: boolean): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    this.#text = "";
    this.#backlog = NOTHING;
    clearInterval(this.#heartbeat);
    if (cut) this.#pipe.destroy();
    this.#wake();
    this.#listener.closed(stalled);
  }

  #wake(): void {
    this.#waiting?.resolve();
    this.#waiting = undefined;
  }
}
