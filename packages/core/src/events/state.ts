import { type AGUIEvent, EventType, type JsonPatch, type JsonPatchOperation } from "@ag-ui/core";
import { existsIn, getIn, immutableJSONPatch, parsePath } from "immutable-json-patch";

/** The agent's state after an event. As in `@ag-ui/client`, a patch that does not fit is skipped. */
export function nextState(state: unknown, event: AGUIEvent): unknown {
  if (event.type === EventType.STATE_SNAPSHOT) return event.snapshot;
  if (event.type !== EventType.STATE_DELTA) return state;
  const next = patched(state, event.delta);
  return next === undefined ? state : next;
}

/** A patched copy that shares what the patch leaves alone, or nothing if any operation fails. */
export function patched(document: unknown, patch: JsonPatch): unknown {
  try {
    let current = document;
    for (const operation of patch) {
      if (!fits(current, operation)) return undefined;
      current = immutableJSONPatch(current, [operation]);
    }
    return current;
  } catch {
    return undefined;
  }
}

/** What the library overlooks: a missing source, an index past the end, and the prototype. */
function fits(document: unknown, operation: JsonPatchOperation): boolean {
  const target = parsePath(document, operation.path);
  const source = "from" in operation ? parsePath(document, operation.from) : target;
  if ([...target, ...source].includes("__proto__")) return false;
  const parent = getIn(document, target.slice(0, -1));
  if (Array.isArray(parent) && Number(target.at(-1)) > parent.length) return false;
  return operation.op === "add" || existsIn(document, source);
}
