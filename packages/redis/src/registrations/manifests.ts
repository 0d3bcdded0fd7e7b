import { createHash } from "node:crypto";
import type { Manifest } from "@surfacekit/server";
import { LRUCache } from "lru-cache";

const CACHED_CHARACTERS = 32 * 1024 * 1024;

/**
 * The manifests that this process has seen, by a digest of their text, so that routing a call or
 * renewing a lease moves none. The `etag` would not do: it is the same for any order of the tools.
 */
export class Manifests {
  readonly #digests = new WeakMap<Manifest, string>();
  readonly #cache = new LRUCache<string, Manifest>({ maxSize: CACHED_CHARACTERS });

  get(digest: string): Manifest | undefined {
    return this.#cache.get(digest);
  }

  digestOf(manifest: Manifest): string {
    const known = this.#digests.get(manifest);
    if (known) return known;
    const text = JSON.stringify(manifest);
    const digest = createHash("sha256").update(text).digest("base64url");
    this.#remember(digest, manifest, text);
    return digest;
  }

  parse(digest: string, text: string): Manifest {
    return this.get(digest) ?? this.#remember(digest, JSON.parse(text), text);
  }

  #remember(digest: string, manifest: Manifest, text: string): Manifest {
    this.#digests.set(manifest, digest);
    if (!this.#cache.has(digest)) this.#cache.set(digest, manifest, { size: text.length });
    return manifest;
  }
}
