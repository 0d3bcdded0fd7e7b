import { styleText } from "node:util";
const COLOURS = { server: "cyan", surface: "magenta", agent: "yellow", client: "green" };
const INDENT = "   ";
export function heading(text) {
  console.log(`\n${styleText("bold", text)}`);
}
export function tell(who, text) {
  console.log(`${INDENT}${styleText(COLOURS[who], who.padEnd(8))} ${text}`);
}
export function printPairs(pairs) {
  const width = Math.min(62, Math.floor(((process.stdout.columns || 130) - 6) / 2));
  const fit = (text) => (text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width));
  const textOf = (line) => (line ? `${line.type} ${line.detail}` : "");
  const print = (left, right) => console.log(`${INDENT}${left} │ ${right}`);
  console.log();
  print(styleText("bold", fit("The agent emitted")), styleText("bold", "Crossed the wire"));
  for (const { emitted, wire, same } of pairs) {
    const left = fit(textOf(emitted));
    const right = fit(textOf(wire)).trimEnd();
    if (same) print(left, right);
    else print(styleText("red", left), wire ? styleText("green", right) : styleText("dim", "·"));
  }
}
