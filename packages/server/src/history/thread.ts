import type { Message, ResumeEntry } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import { callsOf } from "../runs/map-calls.ts";
import type { HistoryStore, Retention, ThreadRef } from "../store/history.ts";
import { OPAQUE_INTERRUPT } from "../visibility/channels/interrupts.ts";
import type { Ending } from "../visibility/filter.ts";
import { parseJson } from "../visibility/json.ts";
import type { ToolDirectory } from "../visibility/tools.ts";
import { extract } from "./extract.ts";
import { type Entries, keyOf, prefixOf } from "./format.ts";
import type { Recording } from "./recorder.ts";
import { type Read, type Restoration, restore } from "./restore.ts";
import { saveWithin } from "./save.ts";

interface Storage {
  store: HistoryStore;
  ref: ThreadRef;
  retention: Retention;
  /** Returns the reference that a client may see. */
  report: (error: unknown) => string;
}

/** One thread's private history, as one run reads and changes it. */
export class Thread {
  readonly clientTools: string[];
  readonly openCalls: Map<string, Entries["open"]>;
  readonly #storage: Storage;
  readonly #stored: Map<string, string>;
  readonly #projected: Set<string>;
  /** The interrupts that this run answers, by key. */
  readonly #resumed = new Map<string, string>();
  /** Entries that stand in for stored ones, since a resumed interrupt brought its own. */
  readonly #overrides = new Map<string, string>();
  #restoredKeys: string[] = [];

  static async load(
    store: HistoryStore,
    ref: ThreadRef,
    retention: Retention,
    report: Storage["report"],
  ): Promise<Thread> {
    try {
      return new Thread({ store, ref, retention, report }, await store.load(ref, retention));
    } catch (error) {
      throw unavailable("read", error, report);
    }
  }

  private constructor(storage: Storage, stored: Map<string, string>) {
    this.#storage = storage;
    this.#stored = stored;
    this.clientTools = [...this.#all("tool").keys()];
    this.openCalls = this.#all("open");
    this.#projected = new Set(this.#all("projected").keys());
  }

  wasProjected(messageId: string): boolean {
    return this.#projected.has(messageId);
  }

  /** Gives the agent its own ids back. Cancelling a lost interrupt works, so no thread is stranded. */
  resume(entries: readonly ResumeEntry[]): ResumeEntry[] {
    return entries.flatMap((entry) => {
      if (!entry.interruptId.startsWith(OPAQUE_INTERRUPT)) return entry;
      const key = keyOf("interrupt", entry.interruptId);
      const interrupt = this.#read("interrupt", key);
      if (interrupt) {
        this.#resumed.set(key, interrupt.id);
        if (interrupt.tail) this.#overrides.set(...interrupt.tail);
        return { ...entry, interruptId: interrupt.id };
      }
      if (entry.status === "cancelled") return [];
      const message =
        "This interrupt has been answered, or the server no longer has its thread. Cancel it, and ask again.";
      throw new SurfaceError("thread_lost", message);
    });
  }

  restore(visible: Message[], resumes: boolean): Restoration {
    if (this.#stored.size === 0) return { messages: visible, restored: new Set(), keys: [] };
    const restoration = restore(visible, this.#read, resumes);
    this.#restoredKeys = restoration.keys;
    return restoration;
  }

  /** Writes what the run changed. Resolves with the error for the client, if the store failed. */
  async commit(
    recording: Recording,
    ending: Ending,
    tools: ToolDirectory,
  ): Promise<SurfaceError | undefined> {
    const wanted = this.#wanted(recording, ending, tools);
    const changes = new Map(
      [...wanted].filter(([key, value]) => value !== (this.#stored.get(key) ?? null)),
    );
    if (changes.size === 0) return undefined;
    const { store, ref, retention, report } = this.#storage;
    try {
      if (await store.save(ref, changes, retention)) return undefined;
      await saveWithin(store, ref, retention, this.#stored, wanted);
      const message = `A thread's private history is over the limit of ${retention.maxBytes} (limits.historyBytes), so its oldest part was forgotten.`;
      report(new SurfaceError("limit_exceeded", message));
      return undefined;
    } catch (error) {
      return unavailable("saved", error, report);
    }
  }

  /** The entries that this run has a say in, the most dispensable first. Null is for none. */
  #wanted(recording: Recording, ending: Ending, tools: ToolDirectory): Map<string, string | null> {
    const wanted = new Map<string, string | null>();
    const set = <Kind extends keyof Entries>(
      kind: Kind,
      id: string,
      value: Entries[Kind],
    ): unknown => wanted.set(keyOf(kind, id), JSON.stringify(value));

    const hidden = extract(recording);
    for (const key of this.#restoredKeys) if (!hidden.has(key)) wanted.set(key, null);
    let tail: [string, string] | undefined;
    for (const [key, entry] of hidden) {
      tail = entry && [key, JSON.stringify(entry)];
      if (tail || this.#stored.has(key)) wanted.set(key, tail?.[1] ?? null);
    }

    const { whole, visible, sent, broken } = recording;
    const known = new Set([...whole, ...sent].map(({ id }) => id));
    const shownIn = new Map([...ending.openCalls.keys()].map((id) => [id, [] as string[]]));
    const clientTools = new Set<string>();
    for (const message of visible) {
      if (!known.has(message.id)) set("projected", message.id, true);
      for (const { id, function: tool } of callsOf(message)) {
        shownIn.get(id)?.push(message.id);
        if ((tools.admit(tool.name) ?? tool.name) !== tool.name) clientTools.add(tool.name);
      }
    }
    for (const name of clientTools) set("tool", name, true);
    for (const id of this.openCalls.keys()) wanted.set(keyOf("open", id), null);
    for (const [id, call] of ending.openCalls) {
      set("open", id, {
        ...call,
        shownIn: this.openCalls.get(id)?.shownIn ?? shownIn.get(id) ?? [],
      });
    }

    // An answer counts once, but a run that broke can be tried again.
    for (const [key, id] of this.#resumed) wanted.set(key, broken ? JSON.stringify({ id }) : null);
    for (const [opaque, id] of ending.interrupts) {
      set("interrupt", opaque, { id, tail });
      tail = undefined;
    }
    return wanted;
  }

  readonly #read: Read = (_kind, key) => {
    const text = this.#overrides.get(key) ?? this.#stored.get(key);
    return (text === undefined ? undefined : parseJson(text)) as never;
  };

  #all<Kind extends keyof Entries>(kind: Kind): Map<string, Entries[Kind]> {
    const prefix = prefixOf(kind);
    const entries = new Map<string, Entries[Kind]>();
    for (const [key, text] of this.#stored) {
      if (!key.startsWith(prefix)) continue;
      const [id] = JSON.parse(key.slice(prefix.length)) as [string];
      entries.set(id, JSON.parse(text) as Entries[Kind]);
    }
    return entries;
  }
}

function unavailable(verb: string, cause: unknown, report: Storage["report"]): SurfaceError {
  const message = `The thread's history could not be ${verb}. Reference: ${report(cause)}`;
  return new SurfaceError("store_unavailable", message, { cause });
}
