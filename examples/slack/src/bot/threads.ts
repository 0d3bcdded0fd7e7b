import type { Message } from "@ag-ui/core";
import { LRUCache } from "lru-cache";
import type { Caller } from "./caller.ts";

interface Thread {
  muted: boolean;
  /** Resolves when the turns so far are over. */
  history: Promise<Message[]>;
}

export function threadIdOf({ channel, thread }: Caller): string {
  return `${channel}/${thread}`;
}

/** The conversations that the bot is part of. A restart forgets them. */
export class Threads {
  readonly #threads = new LRUCache<string, Thread>({ max: 1000 });

  /** Starts following a thread, or unmutes it. */
  follow(caller: Caller): void {
    const history = this.#find(caller)?.history ?? Promise.resolve([]);
    this.#threads.set(threadIdOf(caller), { muted: false, history });
  }

  mute(caller: Caller): void {
    const thread = this.#find(caller);
    if (thread) thread.muted = true;
  }

  /** Queues a turn, which returns the new history. Threads that aren't followed take none. */
  async takeTurn(caller: Caller, turn: (history: Message[]) => Promise<Message[]>): Promise<void> {
    const thread = this.#find(caller);
    if (!thread || thread.muted) return;
    const before = thread.history;
    const after = before.then(turn);
    thread.history = after.catch(() => before);
    await after;
  }

  #find(caller: Caller): Thread | undefined {
    return this.#threads.get(threadIdOf(caller));
  }
}
