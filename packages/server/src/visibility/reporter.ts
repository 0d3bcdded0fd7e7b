import type { ErrorContext, Observer } from "../observe/observer.ts";
import type { Finding } from "./events.ts";

/** Tells the application what one run's policy did. */
export interface Reporter {
  readonly found: (finding: Finding, preview: boolean) => void;
  /** Returns the reference that a client may see. */
  readonly report: (error: unknown, source: ErrorContext["source"]) => string;
}

/** A model can invent any number of names, and a log must not grow with them. */
const MAX_WARNINGS = 100;
const warned = new WeakMap<Observer, Set<string>>();

export function createReporter(
  observer: Observer,
  run: { principal: string; threadId: string; runId: string },
): Reporter {
  return {
    report: (error, source) => observer.report(error, { source, ...run }),
    found(finding, preview) {
      observer.emit?.({ ...finding, ...run, preview });
      if (finding.type !== "run.stalled" || preview) return;
      const name = JSON.stringify(finding.name);
      warnOnce(
        observer,
        `A run ended waiting for ${name}, which its client cannot see. ${finding.fix}`,
      );
    },
  };
}

function warnOnce(observer: Observer, line: string): void {
  const lines = warned.get(observer) ?? new Set();
  if (lines.has(line) || lines.size >= MAX_WARNINGS) return;
  warned.set(observer, lines.add(line));
  console.warn(`[surfacekit] ${line}`);
}
