import { parseArgs, styleText } from "node:util";
import { checkServer } from "./check-server.ts";
import type { RuleResult } from "./options.ts";

const USAGE = `Checks a server against Surfacekit's specification.

Usage: surfacekit-conformance <url> [options]

  -H, --header "Name: value"        Credentials; may be repeated
      --other-header "Name: value"  A second principal's credentials
      --hook                        The server runs the specification's test agent
      --grace-ms <ms>               The server's grace period, to check expiry
      --timeout-ms <ms>             How long any one step may take (10000)
      --only <rules>                Rules or sections to check, such as 2,5.3
      --skip <rules>                Rules or sections to leave out
      --json                        Print the results as JSON
  -h, --help

Exits with 0 when no rule fails, 1 when one does, and 2 when it could not check.`;

const COLOURS = { pass: "green", fail: "red", "not checked": "dim" } as const;

async function main(signal: AbortSignal): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      header: { type: "string", short: "H", multiple: true },
      "other-header": { type: "string", multiple: true },
      hook: { type: "boolean" },
      "grace-ms": { type: "string" },
      "timeout-ms": { type: "string" },
      only: { type: "string", multiple: true },
      skip: { type: "string", multiple: true },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const [url, ...others] = positionals;
  if (!url || others.length > 0) throw new Error(`Give one URL.\n\n${USAGE}`);

  const results = await checkServer({
    url,
    headers: headersOf(values.header),
    otherHeaders: headersOf(values["other-header"]),
    hook: values.hook,
    graceMs: numberOf(values["grace-ms"]),
    timeoutMs: numberOf(values["timeout-ms"]),
    only: rulesOf(values.only),
    skip: rulesOf(values.skip),
    signal,
    onResult: values.json ? undefined : print,
  });
  const count = (status: RuleResult["status"]): number =>
    results.filter((result) => result.status === status).length;
  const summary = `\n${count("pass")} passed, ${count("fail")} failed, ${count("not checked")} not checked`;
  console.log(values.json ? JSON.stringify(results, null, 2) : summary);
  return count("fail") > 0 ? 1 : 0;
}

function print({ rule, level, title, status, detail }: RuleResult): void {
  const verdict = styleText(COLOURS[status], status.padEnd(11));
  console.log(`${verdict} ${rule.padEnd(4)} ${level.padEnd(6)} ${title}`);
  if (detail) console.log(styleText(COLOURS[status], " ".repeat(24) + detail));
}

function headersOf(lines: string[] | undefined): Record<string, string> | undefined {
  if (!lines) return undefined;
  const headers = new Headers();
  for (const line of lines) {
    const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+):(.*?)\s*$/.exec(line) ?? [];
    // The line is not quoted, since it is probably a secret.
    if (!name || value === undefined) throw new Error('A header must be given as "Name: value".');
    headers.append(name, value);
  }
  return Object.fromEntries(headers);
}

function numberOf(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text);
}

function rulesOf(lists: string[] | undefined): string[] | undefined {
  return lists?.flatMap((list) => list.split(",")).map((name) => name.trim());
}

const interrupt = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) {
  process.once(name, () => interrupt.abort(new Error("Interrupted.")));
}
process.exitCode = await main(interrupt.signal).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return 2;
});
