import { type Dice, sleep } from "./dice.ts";

export interface Host {
  fetch(request: Request): Promise<Response>;
}

/** One connection. Either end can go on believing in it after it is cut. */
interface Link {
  readonly from: object;
  readonly to: Host;
  /** Nothing passes any more. */
  dead: boolean;
  tellClient(): void;
  tellServer(): void;
}

/** Longer than a client waits for a reply, so that abandoned requests still arrive. */
export const LONG_DELAY_MS = 15_000;
/** How long a server's kernel may take to give up on a peer. */
const HALF_OPEN_MS = 40_000;

/** A load balancer and the wires around it. It delays, splits, loses, repeats and cuts. */
export class Network {
  readonly hosts: Host[] = [];
  /** The chance of each kind of mishap, for each request. */
  faultRate = 0;
  readonly #dice: Dice;
  readonly #links = new Set<Link>();
  readonly #unplugged = new Set<object>();

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  fetch(from: object, url: string, init: RequestInit) {
    return new Promise<Response>((resolve, reject) => {
      if (this.hosts.length === 0 || this.#unplugged.has(from)) {
        return reject(new Error("connection refused"));
      }
      void this.#exchange(from, url, init, resolve, reject);
      // A balancer that sends a request again, to another host, and drops one of the replies.
      if (this.#mishap()) void this.#repeat(url, init);
    });
  }

  /** Cuts the connections of a process or a host, or all of them. */
  cut(end?: object) {
    for (const link of this.#links) {
      if (!end || link.from === end || link.to === end) this.#sever(link);
    }
  }

  unplug(process: object) {
    this.#unplugged.add(process);
    this.cut(process);
  }

  async #exchange(
    from: object,
    url: string,
    init: RequestInit,
    resolve: (response: Response) => void,
    reject: (error: Error) => void,
  ) {
    const serverSide = new AbortController();
    const gone = Promise.withResolvers<void>();
    let body: ReadableStreamDefaultController<Uint8Array> | undefined;
    const link: Link = {
      from,
      to: this.#dice.pick(this.hosts),
      dead: false,
      tellClient() {
        reject(new Error("connection reset"));
        body?.error(new Error("connection reset"));
      },
      tellServer() {
        serverSide.abort();
        gone.resolve();
      },
    };
    this.#links.add(link);
    init.signal?.addEventListener("abort", () => {
      link.tellClient();
      this.#sever(link);
    });

    if (this.#mishap()) return this.#sever(link);
    await this.#travel();
    const response = await link.to.fetch(new Request(url, { ...init, signal: serverSide.signal }));
    const reader = response.body?.getReader();
    gone.promise.then(() => reader?.cancel()).catch(() => {});
    if (this.#mishap()) this.#sever(link);
    await this.#travel();
    if (link.dead) return;

    const stream = reader && new ReadableStream({ start: (given) => void (body = given) });
    resolve(new Response(stream, { status: response.status }));
    try {
      for (let read; reader && !(read = await reader.read()).done;) {
        const at = this.#dice.below(2 * read.value.length);
        for (const piece of [read.value.subarray(0, at), read.value.subarray(at)]) {
          if (piece.length === 0) continue;
          await this.#travel();
          if (this.#mishap(0.3)) this.#sever(link);
          if (!link.dead) body?.enqueue(piece);
        }
      }
      if (!link.dead) body?.close();
      this.#links.delete(link);
    } catch {
      this.#sever(link);
    }
  }

  async #repeat(url: string, init: RequestInit) {
    const host = this.#dice.pick(this.hosts);
    await this.#travel();
    const response = await host.fetch(new Request(url, { ...init, signal: null }));
    await this.#travel();
    await response.body?.cancel();
  }

  #sever(link: Link) {
    if (!this.#links.delete(link)) return;
    link.dead = true;
    const faulty = this.faultRate > 0;
    if (!faulty || this.#dice.chance(0.8)) link.tellClient();
    const noticeMs = faulty && this.#dice.chance(0.4) ? this.#dice.duration(HALF_OPEN_MS) : 0;
    void sleep(noticeMs).then(() => link.tellServer());
  }

  #travel() {
    return sleep(this.#dice.duration(this.#mishap() ? LONG_DELAY_MS : 20));
  }

  #mishap(weight = 1) {
    return this.#dice.chance(this.faultRate * weight);
  }
}
