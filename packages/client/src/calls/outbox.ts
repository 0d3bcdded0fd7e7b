import type { ToolMessage } from "@ag-ui/core";
import type { ResultsResponse, SurfaceError } from "@surfacekit/core";
import type { Send } from "../http/endpoint.ts";
import { isTransient } from "../http/failure.ts";
import { after, backoff, sleep, type Timer } from "../time.ts";
import { failure } from "./result.ts";

/** Batches on their way at once. A browser has six connections, and the stream takes one. */
const LANES = 4;
/** When every lane has been taken for this long, the next batch goes anyway. */
const STUCK_MS = 500;
const BATCH_CHARS = 2 ** 20;

interface Entry {
  id: string;
  json: string;
  /** Whether this is the error that stands in for a refused result. */
  substitute?: boolean;
}

export interface OutboxOptions {
  send: Send;
  signal: AbortSignal;
  /** Whether the server still waits for this call's result. */
  isAwaited: (toolCallId: string) => boolean;
  /** A server has taken this call's result, or there is no point in sending it again. */
  onSettled: (toolCallId: string, taken: boolean | undefined) => void;
}

/** Returns the function that takes a result and posts it until the server has it. */
export function createOutbox({
  send,
  signal,
  isAwaited,
  onSettled,
}: OutboxOptions): (result: ToolMessage) => void {
  const ready: Entry[] = [];
  let inFlight = 0;
  let stuck: Timer | undefined;

  function flush(lanes = LANES): void {
    clearTimeout(stuck);
    while (ready.length && inFlight < lanes) {
      let chars = 0;
      const cut = ready.findIndex(({ json }, i) => (chars += json.length) > BATCH_CHARS && i > 0);
      inFlight++;
      void deliver(ready.splice(0, cut < 0 ? ready.length : cut)).then(() => {
        inFlight--;
        flush();
      });
    }
    if (ready.length) stuck = after(STUCK_MS, () => flush(inFlight + 1));
  }

  async function deliver(batch: Entry[]): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      batch = batch.filter(({ id }) => isAwaited(id));
      const [first] = batch;
      if (!first) return;
      let unknown: Set<string> | undefined;
      try {
        const body = `{"results":[${batch.map(({ json }) => json).join()}]}`;
        const exchange = { method: "POST", path: "/results", body, signal, failures } as const;
        unknown = new Set((await send<ResultsResponse>(exchange)).unknown);
      } catch (thrown) {
        const error = thrown as SurfaceError;
        if (isTransient(error)) {
          await sleep(backoff(failures), signal);
          continue;
        }
        if (batch.length > 1) {
          await deliver(batch.splice(0, batch.length >> 1));
          continue;
        }
        if (!first.substitute) {
          const code = error.status === 413 ? "limit_exceeded" : "tool_failed";
          const result = failure(first.id, code, `The result was refused. ${error.message}`, true);
          batch = [{ id: first.id, json: JSON.stringify(result), substitute: true }];
          continue;
        }
      }
      for (const { id } of batch) onSettled(id, unknown && !unknown.has(id));
      return;
    }
  }

  return (result) => {
    const waiting = ready.push({ id: result.toolCallId, json: JSON.stringify(result) });
    // Not a timer: it only lets the results of this turn of the event loop travel together.
    if (waiting === 1) (globalThis.setImmediate ?? queueMicrotask)(() => flush());
  };
}
