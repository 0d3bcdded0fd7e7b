import { randomUUID } from "node:crypto";
import type { Registration, RegistrationStore, SurfaceKey, Swap } from "@surfacekit/server";
import { LRUCache } from "lru-cache";
import type { Link } from "../connection/link.ts";
import { type Keys, segment } from "../keys.ts";
import { Manifests } from "./manifests.ts";
import { COUNT_STREAMS, LIST, READ, SWAP } from "./scripts.ts";

/** A registration as it is stored, with a digest in its manifest's place. */
type Stored = Omit<Registration, "manifest"> & { readonly manifest: string };

interface Listing {
  readonly stamp: string;
  readonly records: readonly Stored[];
}

const CACHED_RECORDS = 20_000;

export class RedisRegistrations implements RegistrationStore {
  readonly #link: Link;
  readonly #keys: Keys;
  readonly #manifests = new Manifests();
  /** By principal. One is used only on Redis's word that its stamp still holds. */
  readonly #listings = new LRUCache<string, Listing>({
    maxSize: CACHED_RECORDS,
    sizeCalculation: ({ records }) => records.length + 1,
  });

  constructor(link: Link, keys: Keys) {
    this.#link = link;
    this.#keys = keys;
  }

  async read(key: SurfaceKey): Promise<Registration | undefined> {
    const [record] = await this.#fields(key, "record");
    if (!record) return undefined;
    return this.#withKnownManifest(JSON.parse(record)) ?? (await this.#readWhole(key));
  }

  async list(principal: string): Promise<Registration[]> {
    const registrations: Registration[] = [];
    for (const record of await this.#records(principal)) {
      const registration =
        this.#withKnownManifest(record) ??
        (await this.#readWhole({ principal, surfaceId: record.surfaceId }));
      if (registration) registrations.push(registration);
    }
    return registrations;
  }

  countStreams(principal: string): Promise<number> {
    return this.#link.run(COUNT_STREAMS, this.#keys.registrations(principal), [`${Date.now()}`]);
  }

  swap(key: SurfaceKey, swap: Swap): Promise<"done" | "conflict" | "full"> {
    const { expected, next, maxSurfaces, notice } = swap;
    const digest = next && this.#manifests.digestOf(next.manifest);
    const inPlace = expected && this.#manifests.digestOf(expected.manifest) === digest;
    return this.#link.run(SWAP, this.#keys.registrations(key.principal), [
      segment(key.surfaceId),
      expected ? `${expected.epoch}.${expected.revision}` : "",
      next ? JSON.stringify({ ...next, manifest: digest }) : "",
      next && !inPlace ? JSON.stringify(next.manifest) : "",
      `${maxSurfaces}`,
      `${Date.now()}`,
      randomUUID(),
      this.#keys.everyone,
      notice ? JSON.stringify(notice) : "",
    ]);
  }

  async #records(principal: string): Promise<readonly Stored[]> {
    const known = this.#listings.get(principal);
    const keys = this.#keys.registrations(principal);
    const reply = await this.#link.run(LIST, keys, [known?.stamp ?? ""]);
    if (!reply) return known?.records ?? [];

    const [stamp, ...texts] = reply;
    const records = texts.map((text): Stored => JSON.parse(text)).sort(byArrival);
    if (stamp) this.#listings.set(principal, { stamp, records });
    else this.#listings.delete(principal);
    return records;
  }

  #withKnownManifest(record: Stored): Registration | undefined {
    const manifest = this.#manifests.get(record.manifest);
    return manifest && { ...record, manifest };
  }

  /** Reads the record again, since it and its manifest must be of one moment. */
  async #readWhole(key: SurfaceKey): Promise<Registration | undefined> {
    const [text, manifest] = await this.#fields(key, "record", "manifest");
    if (!text || !manifest) return undefined;
    const record: Stored = JSON.parse(text);
    return { ...record, manifest: this.#manifests.parse(record.manifest, manifest) };
  }

  #fields({ principal, surfaceId }: SurfaceKey, ...kinds: string[]): Promise<(string | null)[]> {
    const fields = kinds.map((kind) => `${kind}:${segment(surfaceId)}`);
    return this.#link.run(READ, this.#keys.registrations(principal), fields);
  }
}

function byArrival(a: Stored, b: Stored): number {
  return a.joinedAt - b.joinedAt || (a.surfaceId < b.surfaceId ? -1 : 1);
}
