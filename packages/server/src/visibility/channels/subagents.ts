import {
  type AGUIEvent,
  EventType,
  type SubagentErrorEvent,
  type SubagentFinishedEvent,
  type SubagentStartedEvent,
} from "@ag-ui/core";
import { keeping } from "../../json.ts";
import { isShown } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import { reworded } from "./errors.ts";
import { among, withPublicResult } from "./fields.ts";

const isOptional = among("description", "parentMessageId");

/** A subagent that a private call started is private, with all that it says and starts. */
export class Subagents {
  readonly #scene: Scene;
  readonly #hidden = new Map<string, boolean>();
  /** What private subagents have begun. Later events about these need not say whose they are. */
  readonly #owned = new Set<string>();
  /** Names that are secret only as a private subagent's. The application may start one of its own. */
  readonly #shared = new Set<string>();
  #suspended: SubagentFinishedEvent[] = [];

  constructor(scene: Scene) {
    this.#scene = scene;
    const { given, restored } = scene.host.past;
    for (const message of given.messages) {
      const id = message.subagentRunId;
      if (id == null) continue;
      // A public subagent's private calls are restored too, but not its words.
      if (!restored.has(message)) this.#hidden.set(id, this.#hidden.get(id) ?? false);
      else if (message.role !== "tool" && message.content) this.#hidden.set(id, true);
    }
  }

  /** Whether an event comes from a private subagent. */
  covers(event: AGUIEvent): boolean {
    const { subagentRunId: owner, messageId, parentMessageId } = event as Attribution;
    if (owner == null) {
      if (this.#owned.size === 0) return false;
      return this.#owned.has(messageId ?? parentMessageId ?? "");
    }
    if (event.type === EventType.SUBAGENT_STARTED || !this.hides(owner)) return false;
    const begun = messageId ?? parentMessageId;
    if (begun != null) this.#owned.add(begun);
    return true;
  }

  /** One that was never announced is private if a private call could have started it. */
  hides(id: string, afterPrivateCall = this.#scene.calls.running.size > 0): boolean {
    const hidden = this.#hidden.get(id) ?? (afterPrivateCall || this.#scene.tells(id));
    this.#hidden.set(id, hidden);
    return hidden;
  }

  owns(messageId: string): boolean {
    return this.#owned.has(messageId);
  }

  start(event: SubagentStartedEvent): void {
    const scene = this.#scene;
    const hidden = this.#startsPrivately(event);
    this.#hidden.set(event.subagentRunId, hidden);
    if (hidden) {
      if (!scene.tells(event.name)) this.#shared.add(event.name);
      scene.calls.secrets.add(event.subagentRunId);
      scene.calls.hideName(event.name);
      return scene.note("subagent", event.name);
    }
    scene.send(keeping(event, (key, value) => !isOptional(key) || !scene.names(value)));
  }

  finish(event: SubagentFinishedEvent): void {
    const finished = withPublicResult(event, this.#scene);
    // It lists interrupts by their ids, and only the run's last event tells which are private.
    if (event.outcome?.type === "suspended" && event.outcome.interruptIds?.length) {
      this.#suspended.push(finished);
    } else this.#scene.send(finished);
  }

  fail(event: SubagentErrorEvent): void {
    this.#scene.send(reworded(event, this.#scene));
  }

  /** Sends the ends that waited, with the public ids of the run's interrupts. */
  suspend(publicIds: ReadonlyMap<string, string>): void {
    for (const event of this.#suspended) {
      const ids = event.outcome?.type === "suspended" ? event.outcome.interruptIds : undefined;
      const interruptIds = ids?.flatMap(
        (id) => publicIds.get(id) ?? (this.#scene.tells(id) ? [] : id),
      );
      this.#scene.send({ ...event, outcome: { type: "suspended", interruptIds } });
    }
    this.#suspended = [];
  }

  #startsPrivately(event: SubagentStartedEvent): boolean {
    const { calls } = this.#scene;
    const parent = event.parentSubagentRunId ?? undefined;
    if (parent !== undefined && this.#hidden.get(parent) !== false) return true;
    if (event.parentToolCallId != null) return !isShown(calls.latest(event.parentToolCallId));
    const isTools = this.#scene.tells(event.name) && !this.#shared.has(event.name);
    if (isTools || this.#scene.tells(event.subagentRunId)) return true;
    for (const call of calls.running) if (call.owner === parent) return true;
    return false;
  }
}

interface Attribution {
  subagentRunId?: string | null;
  messageId?: string;
  parentMessageId?: string | null;
}
