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
import { batches } from "./batches.ts";
import { ADD, CLAIM, LIST, OUTCOMES, RELEASE, SETTLE, WITHDRAW } from "./scripts.ts";
import type { StoredBinding } from "./scripts.ts";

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
    for (const { values } of batches(calls, (c) => [c.id, c.epoch, `${c.expiresAt}`, c.frames])) {
      const reply = await this.#run(ADD, key, [serverId, `${maxPending}`, ...values]);
      for (const [id, reason] of reply) refused.push({ id, reason });
    }
    return refused;
  }

  async claim(key: SurfaceKey, claim: Claim): Promise<Claimed | undefined> {
    const { generation, after, maxBytes } = claim;
    const reply = await this.#run(CLAIM, key, [generation, `${after}`, `${maxBytes}`]);
    if (!reply) return undefined;
    const calls: Claimed["calls"][number][] = [];
    for (let i = 1; i < reply.length; i += 3) {
      calls.push({ id: `${reply[i]}`, sequence: Number(reply[i + 1]), frames: `${reply[i + 2]}` });
    }
    return { calls, more: reply[0] === 1 };
  }

  async list(key: SurfaceKey): Promise<Binding[]> {
    return (await this.#run(LIST, key, [])).map(bindingOf);
  }

  async settle(key: SurfaceKey, results: readonly Outcome["result"][]): Promise<string[]> {
    const unknown: string[] = [];
    for (const { items, values } of batches(results, (r) => [r.toolCallId, JSON.stringify(r)])) {
      const positions = await this.#run(SETTLE, key, values);
      unknown.push(...positions.flatMap((position) => items[position]?.toolCallId ?? []));
    }
    return unknown;
  }

  async withdraw(key: SurfaceKey, ids: readonly string[]): Promise<Binding[]> {
    const withdrawn: Binding[] = [];
    for (const { values } of batches(ids, (id) => [id])) {
      withdrawn.push(...(await this.#run(WITHDRAW, key, values)).map(bindingOf));
    }
    return withdrawn;
  }

  async outcomes(key: SurfaceKey, serverId: string): Promise<Outcome[]> {
    return (await this.#run(OUTCOMES, key, [serverId])).map((text) => JSON.parse(text));
  }

  async release(key: SurfaceKey, serverId: string, ids: readonly string[]): Promise<void> {
    // Sent at once, so that the next read of outcomes comes after all of them.
    const steps = [...batches(ids, (id) => [id])];
    await Promise.all(steps.map(({ values }) => this.#run(RELEASE, key, [serverId, ...values])));
  }

  #run<Reply>(script: Script<Reply>, key: SurfaceKey, values: string[]): Promise<Reply> {
    const { principal, surfaceId } = key;
    const about = JSON.stringify({ principal, surfaceId });
    const common = [segment(surfaceId), about, this.#keys.inboxes, `${Date.now()}`];
    return this.#link.run(script, this.#keys.calls(key), common.concat(values));
  }
}

function bindingOf([id, instance]: StoredBinding): Binding {
  return { id, instance: instance && JSON.parse(instance) };
}
