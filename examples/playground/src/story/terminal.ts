import { styleText } from "node:util";
import type { EventLine, Pair } from "../demo/compare.ts";

const COLOURS = { server: "cyan", surface: "magenta", agent: "yellow", client: "green" } as const;
const INDENT = "   ";

export function heading(text: string): void {
  console.log(`\n${styleText("bold", text)}`);
}

export function tell(who: keyof typeof COLOURS, text: string): void {
  console.log(`${INDENT}${styleText(COLOURS[who], who.padEnd(8))} ${text}`);
}

export function printPairs(pairs: readonly Pair[]): void {
  const width = Math.min(62, Math.floor(((process.stdout.columns || 130) - 6) / 2));
  const fit = (text: string): string =>
    text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width);
  const textOf = (line?: EventLine): string => (line ? `${line.type} ${line.detail}` : "");
  const print = (left: string, right: string): void => console.log(`${INDENT}${left} │ ${right}`);

  console.log();
  print(styleText("bold", fit("The agent emitted")), styleText("bold", "Crossed the wire"));
  for (const { emitted, wire, same } of pairs) {
    const left = fit(textOf(emitted));
    const right = fit(textOf(wire)).trimEnd();
    if (same) print(left, right);
    else print(styleText("red", left), wire ? styleText("green", right) : styleText("dim", "·"));
  }
}
