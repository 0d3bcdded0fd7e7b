import type { RuleResult } from "../options.ts";
import type { Probe } from "../probe/probe.ts";

/** An option without which a rule cannot be checked. */
export type Need = "headers" | "otherHeaders" | "hook" | "graceMs";

interface Heading {
  readonly rule: string;
  /** Default MUST. */
  readonly level?: RuleResult["level"];
  readonly title: string;
}

interface CheckedRule extends Heading {
  readonly needs?: readonly Need[];
  /** Throws when the server breaks the rule. */
  readonly check: (probe: Probe) => Promise<void>;
}

interface UncheckableRule extends Heading {
  /** Why no checker can tell. */
  readonly uncheckable: string;
}

export type Rule = CheckedRule | UncheckableRule;

export const BINDS_CLIENTS = "It binds clients.";
