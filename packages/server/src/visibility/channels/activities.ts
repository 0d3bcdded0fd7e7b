import type { ActivityDeltaEvent, ActivitySnapshotEvent } from "@ag-ui/core";
import type { Scene } from "../scene.ts";
import { allows } from "./custom.ts";

/** The application's own activities pass, unless they name a private tool or call. */
export class Activities {
  readonly #scene: Scene;
  /** The type of each activity that the client has. */
  readonly #shown = new Map<string, string>();
  /** The client has missed a change to these, so later patches would not fit. */
  readonly #behind = new Set<string>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  snapshot(event: ActivitySnapshotEvent): void {
    if (this.shows(event.messageId, event.activityType, event.content)) this.#scene.send(event);
  }

  delta(event: ActivityDeltaEvent): void {
    const { messageId: id, activityType, patch } = event;
    // A patch puts a key in its path, where it must be judged as a key.
    const changes = patch.map((change) => [
      change.path,
      "value" in change && { [change.path.slice(change.path.lastIndexOf("/") + 1)]: change.value },
    ]);
    if (!this.#behind.has(id) && this.#isPublic(id, activityType, changes)) {
      return this.#scene.send(event);
    }
    this.#behind.add(id);
    this.#scene.note("activity", activityType);
  }

  /** Judges an activity's whole content. One that began as private stays so. */
  shows(id: string, type: string, content: unknown): boolean {
    if (this.#isPublic(id, type, content)) {
      this.#shown.set(id, type);
      this.#behind.delete(id);
      return true;
    }
    (this.#shown.has(id) ? this.#behind : this.#scene.hiddenMessages).add(id);
    this.#scene.note("activity", type);
    return false;
  }

  #isPublic(id: string, type: string, content: unknown): boolean {
    const scene = this.#scene;
    if (scene.hiddenMessages.has(id) || scene.tells(id)) return false;
    // Only a framework's first snapshot says which tool an activity is about.
    const allowed = this.#shown.get(id) === type || allows(scene, "activity", type, content);
    return allowed && !scene.names(content);
  }
}
