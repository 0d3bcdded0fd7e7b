import type { SurfaceError } from "@surfacekit/server";

export interface Entry {
  readonly n: number;
  /** How long the handler takes. With no time, it runs until its signal fires. */
  readonly workMs: number | undefined;
  readonly throws: boolean;
  /** Its caller cancelled it or set a short timeout, so it need not succeed. */
  impatient: boolean;
  starts: number;
  running: number;
  outcome?: { content: unknown } | SurfaceError;
}

export const resultOf = (n: number) => `résultat ${n} ✓`;

/** What callers were told beside what handlers did, and the rules that tie the two together. */
export class Ledger {
  readonly entries: Entry[] = [];

  open(workMs: number | undefined, throws = false) {
    const n = this.entries.length;
    const entry: Entry = { n, workMs, throws, impatient: false, starts: 0, running: 0 };
    this.entries.push(entry);
    return entry;
  }

  /** With `lossless`, a patient caller must get its handler's own answer. */
  violations(lossless: boolean) {
    return this.entries.flatMap((entry) => {
      const broken = brokenRule(entry, lossless);
      return broken ? [`${broken}: call ${entry.n}, ${describeEntry(entry)}`] : [];
    });
  }
}

function brokenRule({ n, throws, impatient, starts, outcome }: Entry, lossless: boolean) {
  if (starts > 1) return "ran twice";
  if (!outcome) return "no outcome";
  if ("content" in outcome) {
    return starts === 1 && !throws && outcome.content === resultOf(n) ? undefined : "wrong result";
  }
  const { code, mayHaveRun, message } = outcome;
  if (starts > 0 && (!mayHaveRun || code === "surface_unavailable")) return "ran unannounced";
  if (code === "tool_failed") return throws && message === resultOf(n) ? undefined : "wrong result";
  const expected = impatient && (code === "cancelled" || code === "timeout");
  return lossless && !expected ? "lost" : undefined;
}

export function describeEntry({ starts, outcome }: Entry) {
  const told = outcome && "code" in outcome ? outcome.message : JSON.stringify(outcome?.content);
  return `started ${starts} times, told ${told}`;
}
