import type { AGUIEvent } from "@ag-ui/core";
import { createEngine } from "./engine.ts";
import type { Finding } from "./events.ts";
import type { Filter } from "./filter.ts";
import { createPassthrough } from "./passthrough.ts";
import { hidesNothing } from "./policy.ts";
import type { FilterHost } from "./scene.ts";
import type { ToolDirectory } from "./tools.ts";

export function createFilter(host: FilterHost): Filter {
  return hidesNothing(host.tools.rules) ? createPassthrough(host) : createEngine(host);
}

/** Runs a second policy beside the first. It sends nothing, and reports what only it would hide. */
export function createPreviewFilter(
  host: FilterHost,
  tools: ToolDirectory,
  found: (finding: Finding) => void,
): Filter {
  const known = new Set<string>();
  const keyOf = (finding: Finding): string =>
    `${finding.type} ${finding.type === "event.hidden" ? finding.channel : finding.toolCallId} ${finding.name}`;
  const live = createFilter({
    ...host,
    found(finding) {
      known.add(keyOf(finding));
      host.found(finding);
    },
  });
  let preview: Filter | undefined = createFilter({
    tools,
    past: host.past,
    emit() {},
    report: () => "",
    found: (finding) => (known.has(keyOf(finding)) ? undefined : found(finding)),
  });

  /** A stream that the preview cannot follow must still reach the client. */
  function tryOut(step: (filter: Filter) => unknown): void {
    try {
      if (preview) step(preview);
    } catch (error) {
      preview = undefined;
      host.report(error, "policy");
    }
  }

  return {
    push(event: AGUIEvent) {
      live.push(event);
      tryOut((filter) => filter.push(event));
    },
    hide(toolCallId) {
      live.hide(toolCallId);
      preview?.hide(toolCallId);
    },
    hides: (toolCallId) => live.hides(toolCallId),
    finish(event, author) {
      const conclusion = live.finish(event, author);
      tryOut((filter) => filter.finish(event, author));
      return conclusion;
    },
  };
}
