import type {
  Binding,
  CallStore,
  Claim,
  Claimed,
  NewCall,
  Outcome,
  RefusedCall,
  SurfaceKey,
} from "@surfacekit/server";
import type { Link } from "../connection/link.ts";
import { type Keys, segment } from "../keys.ts";
import type { Script } from "../script.ts";
import { pack, textOf, unpack } from "./bundles.ts";
import { ADD, CLAIM, LIST, OUTCOMES, RELEASE, SETTLE, WITHDRAW } from "./scripts.ts";
import type { StoredBinding } from "./scripts.ts";
import { steps } from "./steps.ts";

export class RedisCalls implements CallStore {
  readonly #link: Link;
  readonly #keys: Keys;

  constructor(link: Link, keys: Keys) {
    this.#link = link;
    this.#keys = keys;
  }

  async add(
    key: SurfaceKey,
    serverId: string,
    calls: readonly NewCall[],
    maxPending: number,
  ): Promise<RefusedCall[]> {
    const refused: RefusedCall[] = [];
    for (const { values } of steps(pack(calls), (b) => [b.epoch, `${b.expiresAt}`, textOf(b)])) {
      const reply = await this.#run(ADD, key, [serverId, `${maxPending}`, ...values]);
      for (const [id, reason] of reply) refused.push({ id, reason });
    }
    return refused;
  }

  async claim(key: SurfaceKey, claim: Claim): Promise<Claimed | undefined> {
    const { generation, after, maxBytes } = claim;
    const reply = await this.#run(CLAIM, key, [generation, `${after}`, `${maxBytes}`]);
    return reply ? { calls: reply[1].flatMap(unpack), more: reply[0] === 1 } : undefined;
  }

  async list(key: SurfaceKey): Promise<Binding[]> {
    return (await this.#run(LIST, key, [])).map(bindingOf);
  }

  async settle(key: SurfaceKey, results: readonly Outcome["result"][]): Promise<string[]> {
    const unknown: string[] = [];
    for (const { items, values } of steps(results, (r) => [r.toolCallId, JSON.stringify(r)])) {
      const positions = await this.#run(SETTLE, key, values);
      unknown.push(...positions.flatMap((position) => items[position]?.toolCallId ?? []));
    }
    return unknown;
  }

  async withdraw(key: SurfaceKey, ids: readonly string[]): Promise<Binding[]> {
    const withdrawn: Binding[] = [];
    for (const { values } of steps(ids, (id) => [id])) {
      withdrawn.push(...(await this.#run(WITHDRAW, key, values)).map(bindingOf));
    }
    return withdrawn;
  }

  async outcomes(key: SurfaceKey, serverId: string): Promise<Outcome[]> {
    return (await this.#run(OUTCOMES, key, [serverId])).map((text) => JSON.parse(text));
  }

  async release(key: SurfaceKey, serverId: string, ids: readonly string[]): Promise<void> {
    // Sent at once, so that the next read of outcomes comes after all of them.
    const all = [...steps(ids, (id) => [id])];
    await Promise.all(all.map(({ values }) => this.#run(RELEASE, key, [serverId, ...values])));
  }

  #run<Reply>(script: Script<Reply>, key: SurfaceKey, values: string[]): Promise<Reply> {
    const { principal, surfaceId } = key;
    const about = JSON.stringify({ principal, surfaceId });
    const common = [segment(surfaceId), about, this.#keys.inboxes, `${Date.now()}`];
    return this.#link.run(script, this.#keys.calls(key), common.concat(values));
  }
}

function bindingOf([id, instance]: StoredBinding): Binding {
  return { id, instance };
}
