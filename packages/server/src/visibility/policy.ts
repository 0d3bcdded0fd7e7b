import { SurfaceError } from "@surfacekit/core";
import { unwrapped } from "./names.ts";
import type { Projection } from "./projection.ts";

/** What a predicate knows of a tool. */
export interface ToolInfo {
  /** A server tool's name as the agent emits it, or a registered tool's as its surface gave it. */
  name: string;
}

/** The application's own events and fields that may pass. What is not listed does not. */
export interface Allowlist {
  /** Names of `CUSTOM` events. */
  custom?: readonly string[];
  /** Types of activities. */
  activity?: readonly string[];
  /** Keys of `metadata`. */
  metadata?: readonly string[];
  /** The `result` of a run or subagent. */
  result?: boolean;
}

/** Words a private call's interrupt for the client. What it returns is public. */
export type InterruptWording = (call: { name: string | undefined; args: unknown }) => string;

/** A policy as data. */
export interface Rules {
  readonly exposesAll: boolean;
  readonly exposed: ReadonlySet<string>;
  readonly predicates: readonly ((tool: ToolInfo) => boolean)[];
  /** Projected tools are in here too. */
  readonly hidden: ReadonlySet<string>;
  readonly projections: ReadonlyMap<string, Projection>;
  readonly allowlist?: Allowlist;
  readonly interruptWording?: InterruptWording;
}

/**
 * Which of the agent's tools a client may see. Each method returns a new policy. A tool is private
 * unless exposed, and a hide wins over any expose, in any order.
 */
export interface VisibilityPolicy {
  /** Makes a tool's calls and results public. */
  exposeTool(name: string): VisibilityPolicy;
  /** Exposes the tools for which `predicate` returns true. If it throws, the tool is private. */
  exposeTools(predicate: (tool: ToolInfo) => boolean): VisibilityPolicy;
  /**
   * Exposes every tool; with nothing hidden, the stream passes untouched. Frameworks rename tools,
   * and a name that `except` misses is public.
   */
  exposeAllTools(options?: { except?: readonly string[] }): VisibilityPolicy;
  hideTool(name: string): VisibilityPolicy;
  /** Hides a tool, and sends the events that `projection` makes of its calls instead. */
  projectTool<Args = unknown, Result = unknown>(
    name: string,
    projection: Projection<Args, Result>,
  ): VisibilityPolicy;
  /** Sets the `message` of interrupts that are about private calls. */
  describeInterrupts(wording: string | InterruptWording): VisibilityPolicy;
  /** Passes only the listed custom events, activities, metadata and results. */
  allowOnly(allowlist: Allowlist): VisibilityPolicy;
  readonly rules: Rules;
}

/** The policy under which every server tool is private. Start from it. */
export function visibility(): VisibilityPolicy {
  return policyOf({
    exposesAll: false,
    exposed: new Set(),
    predicates: [],
    hidden: new Set(),
    projections: new Map(),
  });
}

function policyOf(rules: Rules): VisibilityPolicy {
  const change = (changed: Partial<Rules>): VisibilityPolicy => policyOf({ ...rules, ...changed });
  return Object.freeze<VisibilityPolicy>({
    rules,
    exposeTool: (name) => change({ exposed: withNames("exposeTool", rules.exposed, [name]) }),
    hideTool: (name) => change({ hidden: withNames("hideTool", rules.hidden, [name]) }),
    exposeTools(predicate) {
      if (typeof predicate !== "function") throw misuse("exposeTools takes a function.");
      return change({ predicates: [...rules.predicates, predicate] });
    },
    exposeAllTools(options = {}) {
      // A mistake here would expose the very tools that were meant to stay private.
      const { except = [], ...others } = options;
      if (!Array.isArray(except) || Object.keys(others).length > 0) {
        throw misuse("exposeAllTools takes { except: [names] }, or nothing.");
      }
      return change({ exposesAll: true, hidden: withNames("except", rules.hidden, except) });
    },
    projectTool: (name, projection) =>
      change({
        hidden: withNames("projectTool", rules.hidden, [name]),
        projections: new Map(rules.projections).set(name, projection),
      }),
    describeInterrupts: (wording) =>
      change({ interruptWording: typeof wording === "string" ? () => wording : wording }),
    allowOnly: (allowlist) => change({ allowlist: structuredClone(allowlist) }),
  });
}

function withNames(method: string, set: ReadonlySet<string>, names: string[]): Set<string> {
  if (names.some((name) => typeof name !== "string" || name === "")) {
    throw misuse(`${method} takes a tool's name as a string.`);
  }
  return new Set([...set, ...names]);
}

function misuse(message: string): SurfaceError {
  return new SurfaceError("invalid_options", message);
}

/** Whether nothing is private, so that a stream can pass as it is. */
export function hidesNothing(rules: Rules): boolean {
  return rules.exposesAll && rules.hidden.size === 0 && !rules.allowlist;
}

/** Whether the policy hides a tool by name, also where a framework has wrapped that name. */
export function hides({ hidden }: Rules, name: string): boolean {
  return hidden.has(name) || hidden.has(unwrapped(name) ?? "");
}

/** Says whether a tool is exposed. Predicates are asked once per name, so a run sees one answer. */
export function createJudge(
  rules: Rules,
  onError: (error: unknown) => void,
): (name: string) => boolean {
  const answers = new Map<string, boolean>();
  function ask(name: string): boolean {
    try {
      // An async predicate returns a promise, which is truthy and must not expose.
      const votes: unknown[] = rules.predicates.map((predicate) => predicate({ name }));
      return rules.exposesAll || rules.exposed.has(name) || votes.includes(true);
    } catch (error) {
      onError(error);
      return false;
    }
  }
  return (name) => {
    const answer = answers.get(name) ?? (!hides(rules, name) && ask(name));
    answers.set(name, answer);
    return answer;
  };
}
