/** `gone` is unloaded, or parked in the back/forward cache. */
export type PageState = "visible" | "hidden" | "gone";

/** Reports the page's state now and on each change, until the result is called. */
export function watchPage(onChange: (state: PageState) => void): () => void {
  // React Native has no document.
  if (typeof document === "undefined") {
    onChange("visible");
    return () => {};
  }
  let gone = false;
  function report(event?: Event): void {
    if (event?.type === "pagehide") gone = true;
    if (event?.type === "pageshow") gone = false;
    onChange(gone ? "gone" : document.visibilityState);
  }
  const events = [
    [document, "visibilitychange"],
    [window, "pagehide"],
    [window, "pageshow"],
  ] as const;
  for (const [target, type] of events) target.addEventListener(type, report);
  report();
  return () => {
    for (const [target, type] of events) target.removeEventListener(type, report);
  };
}
