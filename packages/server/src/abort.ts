const listeners = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Listens for an abort until the returned function is called. Many calls share a run's signal,
 * and on Node each further listener of a signal costs a search of the others, and soon a warning.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  let group = listeners.get(signal);
  if (!group) {
    listeners.set(signal, (group = new Set()));
    signal.addEventListener("abort", dispatch);
  }
  group.add(listener);
  return () => {
    if (!group.delete(listener) || group.size > 0) return;
    listeners.delete(signal);
    signal.removeEventListener("abort", dispatch);
  };
}

function dispatch(this: AbortSignal): void {
  for (const listener of listeners.get(this) ?? []) listener();
}
