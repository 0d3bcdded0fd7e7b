import type { HistoryStore, ThreadRef } from "@surfacekit/server";
import type { Link } from "../connection/link.ts";
import { type Keys, segment } from "../keys.ts";
import type { Script } from "../script.ts";
import { FORGET, LOAD, SAVE } from "./scripts.ts";

export function redisHistory(link: Link, keys: Keys): HistoryStore {
  const run = <Reply>(script: Script<Reply>, thread: ThreadRef, ...values: (string | number)[]) =>
    link.run(script, keys.history(thread), [segment(thread.threadId), ...values.map(String)]);

  return {
    async load(thread, { ttlMs }) {
      const reply = (await run(LOAD, thread, ttlMs)).map(decode);
      const entries = new Map<string, string>();
      for (let i = 0; i < reply.length; i += 2) entries.set(reply[i] ?? "", reply[i + 1] ?? "");
      return entries;
    },

    async save(thread, changes, { ttlMs, maxBytes }) {
      const encoded = [...changes].map(([key, value]) => [encode(key), value && encode(value)]);
      const json = JSON.stringify(Object.fromEntries(encoded));
      const idBytes = Buffer.byteLength(thread.threadId);
      return (await run(SAVE, thread, ttlMs, maxBytes, idBytes, json)) === 1;
    },

    async forget(thread) {
      await run(FORGET, thread);
    },
  };
}

/** Marks text that is stored as JSON, because UTF-8 cannot hold a lone surrogate. */
const QUOTED = "\uffff";

function encode(text: string): string {
  return text.isWellFormed() && !text.startsWith(QUOTED) ? text : QUOTED + JSON.stringify(text);
}

function decode(stored: string): string {
  return stored.startsWith(QUOTED) ? JSON.parse(stored.slice(1)) : stored;
}
