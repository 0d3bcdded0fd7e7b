import { SurfaceError } from "@surfacekit/core";
import type { CheckOptions, RuleResult } from "./options.ts";
import { expectThat, listOf, Violation } from "./probe/expect.ts";
import { Probe } from "./probe/probe.ts";
import { RULES } from "./rules/all.ts";
import type { Need, Rule } from "./rules/rule.ts";

/** Enough that the checks that wait do not hold up the rest, and few enough to be no load. */
const AT_ONCE = 4;

const WANTED: Record<Need, string> = {
  headers: "credentials (--header)",
  otherHeaders: "a second principal (--other-header)",
  hook: "the test agent (--hook)",
  graceMs: "the grace period (--grace-ms)",
};

/**
 * Checks a server against the specification, and resolves with one result for each rule. It uses
 * surfaces, tools and threads of its own, and removes them.
 *
 * Rejects with a `SurfaceError` when there is nothing to check: the server cannot be reached,
 * refuses the credentials, or does not run the test agent that `hook` promised.
 */
export async function checkServer(options: CheckOptions): Promise<RuleResult[]> {
  assertValid(options);
  await assertReady(options);
  const { only, skip = [], signal, onResult } = options;
  const rules = RULES.filter((rule) => (!only || names(only, rule)) && !names(skip, rule));

  const results: RuleResult[] = [];
  const queue = rules.entries();
  let told = 0;
  async function work(): Promise<void> {
    for (const [index, rule] of queue) {
      const result = await judge(rule, options);
      if (signal?.aborted) return;
      results[index] = result;
      for (let next; (next = results[told]); told++) onResult?.(next);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  signal?.throwIfAborted();
  return results;
}

async function judge(rule: Rule, options: CheckOptions): Promise<RuleResult> {
  const heading = { rule: rule.rule, level: rule.level ?? "MUST", title: rule.title };
  if ("uncheckable" in rule) return { ...heading, status: "not checked", detail: rule.uncheckable };
  const missing = (rule.needs ?? []).filter((need) => !options[need]).map((need) => WANTED[need]);
  if (missing.length > 0) {
    return { ...heading, status: "not checked", detail: `It needs ${missing.join(" and ")}.` };
  }

  const probe = new Probe(options);
  try {
    await rule.check(probe);
    return { ...heading, status: "pass" };
  } catch (error) {
    return { ...heading, status: "fail", detail: explain(error) };
  } finally {
    await probe.close();
  }
}

/** Reads before anything is written: a server that ignores `?surface` must not be written to. */
async function assertReady(options: CheckOptions): Promise<void> {
  const probe = new Probe(options);
  try {
    const { tools } = await probe.surface().manifest();
    expectThat(
      listOf(tools).length === 0,
      "A new surface id has tools already, so the checks could disturb a real surface.",
    );
    if (!options.hook) return;
    const { messages } = await probe.ask({ do: "echo" });
    expectThat(Array.isArray(messages), "The server's agent is not the test agent.");
  } catch (cause) {
    options.signal?.throwIfAborted();
    const message = `Cannot check ${new URL(options.url).host}. ${explain(cause)}`;
    throw new SurfaceError("connection_failed", message, { cause });
  } finally {
    probe.link.hangUp();
  }
}

function assertValid({ url, only = [], skip = [], graceMs, timeoutMs }: CheckOptions): void {
  const refuse = (message: string): never => {
    throw new SurfaceError("invalid_options", message);
  };
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
    refuse(`"${url}" is not a URL such as http://127.0.0.1:3000/ag-ui.`);
  }
  for (const name of [...only, ...skip]) {
    if (!RULES.some((rule) => names([name], rule))) refuse(`There is no rule or section ${name}.`);
  }
  for (const [what, ms] of Object.entries({ "grace period": graceMs, timeout: timeoutMs })) {
    if (ms !== undefined && !(ms > 0 && ms <= 86_400_000)) {
      refuse(`The ${what} must be a number of milliseconds, above 0 and at most a day.`);
    }
  }
}

function names(list: readonly string[], { rule }: Rule): boolean {
  return list.some((name) => rule === name || rule.startsWith(`${name}.`));
}

function explain(error: unknown): string {
  if (error instanceof Violation) return error.message;
  // `fetch` says only "fetch failed", and keeps the reason in `cause`.
  const reason = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return `The request failed: ${reason instanceof Error ? reason.message : String(reason)}.`;
}
