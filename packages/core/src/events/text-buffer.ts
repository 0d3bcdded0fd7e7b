import type { Message } from "@ag-ui/core";

export type TextMessage = Exclude<Message, { role: "activity" }>;

const BATCH = 256;

/**
 * Adds deltas to a message in batches. Added one by one, each would stay on the heap as a node of
 * a rope, and collecting garbage would cost more than all else that a run does.
 */
export class TextBuffer {
  #message: TextMessage | undefined;
  #deltas: string[] = [];

  /** The message that is being added to, if it has this id. */
  current(id: string): TextMessage | undefined {
    return this.#message?.id === id ? this.#message : undefined;
  }

  append(message: TextMessage, delta: string): void {
    if (message !== this.#message || this.#deltas.length === BATCH) this.flush();
    this.#message = message;
    this.#deltas.push(delta);
  }

  flush(): void {
    const message = this.#message;
    if (!message) return;
    const before = typeof message.content === "string" ? message.content : "";
    message.content = before + this.#deltas.join("");
    this.#message = undefined;
    this.#deltas = [];
  }
}
