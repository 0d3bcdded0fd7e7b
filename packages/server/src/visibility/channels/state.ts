import {
  EventType,
  type JsonPatchOperation,
  type StateDeltaEvent,
  type StateSnapshotEvent,
} from "@ag-ui/core";
import { nextState } from "@surfacekit/core";
import jsonPatch from "fast-json-patch";
import { isRecord, isSame } from "../../json.ts";
import type { Scene } from "../scene.ts";
import { isFrameworks, isWatched, LISTS, withoutFramework } from "./state-shapes.ts";

type StateEvent = StateSnapshotEvent | StateDeltaEvent;

/** A state that applies its patches only when it is read, which most runs never do. */
class LazyState {
  #value: unknown;
  #patches: StateDeltaEvent[] = [];

  constructor(value: unknown) {
    this.#value = value ?? {};
  }

  apply(event: StateEvent): void {
    if (event.type === EventType.STATE_DELTA) return void this.#patches.push(event);
    this.#value = event.snapshot;
    this.#patches = [];
  }

  read(): unknown {
    for (const patch of this.#patches.splice(0)) this.#value = nextState(this.#value, patch);
    return this.#value;
  }
}

const keyOf = (pointer: string): string => pointer.split("/", 2)[1] ?? "";
const recordOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** The client's state is the agent's, less a framework's transcript and tools, plus projections. */
export class State {
  readonly #scene: Scene;
  readonly #agents: LazyState;
  readonly #clients: LazyState;
  /** The keys that the agent has and the client does not. */
  #concealed = new Set<string>();
  /** Lists that the agent may have and has never sent whole, so that no patch to them would fit. */
  readonly #unseen = new Set<string>();
  /** Each projected key, with what the agent had there. It lasts until the agent changes that. */
  readonly #projected = new Map<string, { value: unknown; over: unknown }>();

  constructor(scene: Scene) {
    const { sent, given, projectedKeys } = scene.host.past;
    this.#scene = scene;
    this.#agents = new LazyState(given.state);
    this.#clients = new LazyState(sent?.state);
    if (sent) for (const key of LISTS) if (!(key in recordOf(given.state))) this.#unseen.add(key);
    for (const key of projectedKeys) {
      const value = recordOf(sent?.state)[key];
      if (value !== undefined) this.#projected.set(key, { value, over: value });
    }
  }

  get projectedKeys(): string[] {
    return [...this.#projected.keys()];
  }

  snapshot(event: StateSnapshotEvent): void {
    this.#agents.apply(event);
    this.#unseen.clear();
    const snapshot = this.#view();
    this.#send(snapshot === event.snapshot ? event : { ...event, snapshot });
  }

  delta(event: StateDeltaEvent): void {
    this.#agents.apply(event);
    const visible = event.delta.filter((change) => {
      const key = change.path.slice(1);
      if (change.path === "") this.#unseen.clear();
      else if (this.#unseen.size > 0) this.#unseen.delete(key);
      if (change.op === "remove") this.#projected.delete(key);
      return !this.#isConcealed(change);
    });
    let delta = visible.filter((change) => this.#isPlain(change));
    if (delta.length === event.delta.length) return this.#send(event);
    if (delta.length < visible.length) {
      // The patch would not fit the client's state, so the client gets the difference instead.
      const [before, after] = [this.#clients.read(), this.#view()];
      if (!isRecord(before) || !isRecord(after)) {
        return this.#send({ type: EventType.STATE_SNAPSHOT, snapshot: after });
      }
      const difference = jsonPatch.compare(before, after) as JsonPatchOperation[];
      // No difference may mean that the patch is against a state that was never sent.
      if (difference.length > 0) delta = difference;
    }
    if (delta.length > 0) this.#send({ ...event, delta });
  }

  /** A projection's snapshot is merged over the client's state, key by key. */
  project(event: StateEvent): void {
    const before = recordOf(this.#clients.read());
    const isSnapshot = event.type === EventType.STATE_SNAPSHOT;
    const sent = isSnapshot
      ? { ...event, snapshot: { ...before, ...recordOf(event.snapshot) } }
      : event;
    this.#clients.apply(sent);
    const agents = recordOf(this.#agents.read());
    const after = recordOf(this.#clients.read());
    const keys = isSnapshot
      ? Object.keys(recordOf(event.snapshot))
      : Object.keys(after).filter((key) => after[key] !== before[key]);
    for (const key of keys) this.#projected.set(key, { value: after[key], over: agents[key] });
    this.#scene.host.emit(sent);
  }

  #send(event: StateEvent): void {
    this.#clients.apply(event);
    this.#scene.send(event);
  }

  #view(): unknown {
    const state = this.#agents.read();
    const own = withoutFramework(state);
    if (!isRecord(state) || !isRecord(own)) return own;
    this.#concealed = new Set(
      own === state ? [] : Object.keys(state).filter((key) => !(key in own)),
    );
    for (const key of this.#concealed) this.#scene.note("state", key);
    if (this.#projected.size === 0) return own;

    const view = new Map(Object.entries(own));
    for (const [key, { value, over }] of this.#projected) {
      if (state[key] === undefined || isSame(state[key], over)) view.set(key, value);
      else this.#projected.delete(key);
    }
    return Object.fromEntries(view);
  }

  /** Whether a change is inside something that the client does not have. */
  #isConcealed(change: JsonPatchOperation): boolean {
    const key = keyOf(change.path);
    const inside = change.path.length > key.length + 1 && change.op !== "move";
    // A whole item can be judged by its shape, but not a change within one.
    const inItem = this.#unseen.has(key) && change.path.includes("/", key.length + 2);
    return inItem || (inside && this.#concealed.has(key));
  }

  /** Whether a change means the same to the client's state as to the agent's. */
  #isPlain(change: JsonPatchOperation): boolean {
    const paths = "from" in change ? [change.path, change.from] : [change.path];
    return paths.every((path) => {
      const key = keyOf(path);
      if (path === "" || this.#projected.has(key)) return false;
      if (!isWatched(key)) return true;
      if (!LISTS.includes(key) || this.#concealed.has(key) || "from" in change) return false;
      const field = path.slice(path.lastIndexOf("/") + 1);
      return !(
        "value" in change && isFrameworks(key, [change.value, { [field]: change.value }].flat())
      );
    });
  }
}
