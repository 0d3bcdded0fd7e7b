import type { Message, ResumeEntry } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import { parseJson } from "../json.ts";
import { callsOf } from "../messages.ts";
import type { HistoryStore, Retention, ThreadRef } from "../store/history.ts";
import type { Conclusion } from "../visibility/filter.ts";
import { OPAQUE_INTERRUPT } from "../visibility/past.ts";
import type { ToolDirectory } from "../visibility/tools.ts";
import { extract } from "./extract.ts";
import { type Entries, keyOf, prefixOf, type StoredInterrupt } from "./format.ts";
import { receiptsIn } from "./receipts.ts";
import type { Recording } from "./recorder.ts";
import { type Read, Restoration } from "./restore.ts";
import { saveWithin } from "./save.ts";

/** Where a thread is kept. */
interface Storage {
  store: HistoryStore;
  ref: ThreadRef;
  retention: Retention;
  /** Returns the reference that a client may see. */
  report: (error: unknown) => string;
}

/** Entries by key, the most dispensable first. Null is for one that must not be there. */
type Wanted = Map<string, string | null>;

/** One thread's private history, as one run reads and changes it. */
export class Thread {
  readonly clientTools: string[];
  readonly openCalls: Map<string, Entries["open"]>;
  /** The ids of the messages that projections made. */
  readonly projected: Set<string>;
  readonly projectedKeys: string[];
  readonly receipts: Set<string>;
  /** The results that the client gave to private calls, by call id, in answering their interrupts. */
  readonly answers = new Map<string, string>();
  readonly #storage: Storage;
  readonly #stored: Map<string, string>;
  /** The interrupts that this run answers, by key. */
  readonly #resumed = new Map<string, StoredInterrupt>();
  /** Entries that stand in for stored ones, since a resumed interrupt brought its own. */
  readonly #overrides = new Map<string, string>();
  #restoredKeys: Restoration["keys"] = [];

  static async load(storage: Storage): Promise<Thread> {
    try {
      return new Thread(storage, await storage.store.load(storage.ref, storage.retention));
    } catch (error) {
      throw unavailable("read", error, storage);
    }
  }

  private constructor(storage: Storage, stored: Map<string, string>) {
    this.#storage = storage;
    this.#stored = stored;
    this.clientTools = [...this.#all("tool").keys()];
    this.openCalls = this.#all("open");
    this.projected = new Set(this.#all("projected").keys());
    this.projectedKeys = [...this.#all("state").keys()];
    this.receipts = new Set(this.#all("receipt").keys());
  }

  /** Gives the agent its own ids back. Cancelling a lost interrupt works, so no thread is stranded. */
  resume(entries: readonly ResumeEntry[]): ResumeEntry[] {
    return entries.flatMap((entry) => {
      if (!entry.interruptId.startsWith(OPAQUE_INTERRUPT)) return entry;
      const key = keyOf("interrupt", entry.interruptId);
      const interrupt = this.#read("interrupt", key);
      if (interrupt) {
        this.#resumed.set(key, { ...interrupt, tail: undefined });
        const { payload, status } = entry;
        if (interrupt.answersCall)
          this.answers.set(interrupt.id, JSON.stringify(payload ?? { status }));
        if (interrupt.tail) this.#overrides.set(...interrupt.tail);
        return { ...entry, interruptId: interrupt.id };
      }
      if (entry.status === "cancelled") return [];
      const cause = "This interrupt has been answered, or the server no longer has its thread.";
      throw new SurfaceError("thread_lost", `${cause} Cancel it, and ask again.`);
    });
  }

  restore(visible: Message[], resumes: boolean): Pick<Restoration, "messages" | "restored"> {
    if (this.#stored.size === 0) return { messages: visible, restored: new Set() };
    const restoration = new Restoration(visible, this.#read, resumes);
    this.#restoredKeys = restoration.keys;
    return restoration;
  }

  /** Writes what the run changed. Resolves with the error for the client, if the store failed. */
  async commit(
    recording: Recording,
    conclusion: Conclusion,
    tools: ToolDirectory,
  ): Promise<SurfaceError | undefined> {
    const wanted: Wanted = new Map();
    // A policy that exposes everything is the one that is going to be narrowed.
    if (tools.rules.exposesAll) addReceipts(wanted, recording);
    const tail = this.#addMessages(wanted, recording);
    this.#addNotes(wanted, recording, conclusion, tools);
    // An answer counts once, but a run that broke can be tried again.
    for (const [key, interrupt] of this.#resumed) {
      wanted.set(key, recording.broken ? JSON.stringify(interrupt) : null);
    }
    for (const [index, [opaque, interrupt]] of [...conclusion.interrupts].entries()) {
      put(wanted, "interrupt", opaque, { ...interrupt, tail: index === 0 ? tail : undefined });
    }

    const changes = [...wanted].filter(([key, value]) => value !== (this.#stored.get(key) ?? null));
    try {
      if (changes.length > 0) await this.#save(new Map(changes), wanted);
      return undefined;
    } catch (error) {
      return unavailable("saved", error, this.#storage);
    }
  }

  async #save(changes: Wanted, wanted: Wanted): Promise<void> {
    const { store, ref, retention, report } = this.#storage;
    if (await store.save(ref, changes, retention)) return;
    const earlier = this.#restoredKeys.map(
      ([key]) => [key, this.#stored.get(key) ?? null] as const,
    );
    const notes = [...this.#stored].filter(([key]) => key.startsWith(prefixOf("tool")));
    await saveWithin(
      store,
      ref,
      retention,
      this.#stored,
      new Map([...earlier, ...notes, ...wanted]),
    );
    const limit = `the limit of ${retention.maxBytes} (limits.historyBytes)`;
    const message = `A thread's private history is over ${limit}, so its oldest part was forgotten.`;
    report(new SurfaceError("limit_exceeded", message));
  }

  /** Returns the entry for what is hidden at the very end, if anything is. */
  #addMessages(wanted: Wanted, recording: Recording): [string, string] | undefined {
    const recorded = new Set(recording.sent.map(({ id }) => id));
    for (const [key, anchorId] of this.#restoredKeys) {
      const isRecorded = anchorId === undefined ? recorded.size === 0 : recorded.has(anchorId);
      if (isRecorded) wanted.set(key, null);
    }
    let tail: [string, string] | undefined;
    for (const [key, entry] of extract(recording)) {
      tail = entry && [key, JSON.stringify(entry)];
      wanted.set(key, tail?.[1] ?? null);
    }
    return tail;
  }

  /** Adds what the next run needs to tell the client's own history from a forged one. */
  #addNotes(
    wanted: Wanted,
    recording: Recording,
    { openCalls, projected }: Conclusion,
    tools: ToolDirectory,
  ): void {
    const { whole, visible, sent, earlier } = recording;
    const known = new Set([...whole, ...sent].map(({ id }) => id));
    for (const { id } of visible) {
      if (projected.messages.has(id) && !known.has(id)) put(wanted, "projected", id, true);
    }
    for (const key of this.projectedKeys) wanted.set(keyOf("state", key), null);
    for (const key of projected.keys) put(wanted, "state", key, true);
    for (const name of new Set(visible.flatMap(callsOf).map((call) => call.function.name))) {
      if ((tools.admit(name) ?? name) !== name) put(wanted, "tool", name, true);
    }

    for (const id of this.openCalls.keys()) wanted.set(keyOf("open", id), null);
    if (openCalls.size === 0) return;
    const holders = new Map<string, string[]>(Array.from(openCalls.keys(), (id) => [id, []]));
    for (const message of [...earlier, ...visible]) {
      for (const { id } of callsOf(message)) holders.get(id)?.push(message.id);
    }
    for (const [id, call] of openCalls) {
      const shownIn = this.openCalls.get(id)?.shownIn ?? holders.get(id) ?? [];
      put(wanted, "open", id, { ...call, shownIn });
    }
  }

  readonly #read: Read = (_kind, key) => {
    const text = this.#overrides.get(key) ?? this.#stored.get(key);
    return (text === undefined ? undefined : parseJson(text)) as never;
  };

  #all<Kind extends keyof Entries>(kind: Kind): Map<string, Entries[Kind]> {
    const prefix = prefixOf(kind);
    const entries = new Map<string, Entries[Kind]>();
    for (const key of this.#stored.keys()) {
      const entry = key.startsWith(prefix) ? this.#read(kind, key) : undefined;
      if (entry) entries.set(JSON.parse(key.slice(prefix.length))[0], entry);
    }
    return entries;
  }
}

/** Only for this run's results: what the client sent was not checked. */
function addReceipts(wanted: Wanted, { visible, sent }: Recording): void {
  const had = new Set(sent.map(({ id }) => id));
  for (const { receipt } of receiptsIn(visible, (_, result) => !had.has(result.id))) {
    put(wanted, "receipt", receipt, true);
  }
}

function put<Kind extends keyof Entries>(
  wanted: Wanted,
  kind: Kind,
  id: string,
  value: Entries[Kind],
): void {
  wanted.set(keyOf(kind, id), JSON.stringify(value));
}

function unavailable(verb: string, cause: unknown, { report }: Storage): SurfaceError {
  const message = `The thread's history could not be ${verb}. Reference: ${report(cause)}`;
  return new SurfaceError("store_unavailable", message, { cause });
}
