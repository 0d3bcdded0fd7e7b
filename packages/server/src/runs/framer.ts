import type { AGUIEvent } from "@ag-ui/core";
import { frame } from "@surfacekit/core";

interface Delta {
  type: string;
  messageId: string;
  delta: string;
}

const FIELDS = ["type", "messageId", "delta"];
const TAIL = "}\n\n";

/**
 * Frames a run's events exactly as `frame` does. Most of them are one message's deltas, which all
 * begin alike, and encoding only the delta takes less than half the time.
 */
export function createFramer(): (event: AGUIEvent) => string {
  let last: { type: string; messageId: string; head: string } | undefined;
  return (event) => {
    if (!isPlainDelta(event)) return frame(event);
    const { type, messageId, delta } = event;
    if (type !== last?.type || messageId !== last.messageId) {
      const head = frame({ type, messageId, delta: 0 }).slice(0, -TAIL.length - 1);
      last = { type, messageId, head };
    }
    return last.head + JSON.stringify(delta) + TAIL;
  };
}

function isPlainDelta(event: object): event is Delta {
  let count = 0;
  for (const key in event) if (key !== FIELDS[count++]) return false;
  return count === FIELDS.length && typeof (event as Delta).delta === "string";
}
