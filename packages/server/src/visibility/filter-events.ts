import { type AGUIEvent, type BaseEvent, EventType, type RunAgentInput } from "@ag-ui/core";
import { createObserver, type Hooks } from "../observe/observer.ts";
import { createFilter } from "./create-filter.ts";
import { errorEventOf, INCOMPLETE, isTerminal, type TerminalEvent } from "./filter.ts";
import { checkNaming, type NamingOptions } from "./names.ts";
import { visibility, type VisibilityPolicy } from "./policy.ts";
import { createReporter } from "./reporter.ts";
import { ToolDirectory } from "./tools.ts";

export interface FilterEventsOptions extends NamingOptions, Hooks {
  /** Default: every tool is private. */
  visibility?: VisibilityPolicy;
  /** What the client sent, so that its own tools and earlier calls are known. */
  input?: RunAgentInput;
}

/**
 * The public part of any stream of AG-UI events, such as a recording. It keeps no history, so an
 * agent that must remember its private calls needs the server or the middleware.
 */
export async function* filterEvents(
  events: Iterable<BaseEvent> | AsyncIterable<BaseEvent>,
  options: FilterEventsOptions = {},
): AsyncGenerator<AGUIEvent, void> {
  checkNaming(options);
  const { input, visibility: policy = visibility() } = options;
  const run = { principal: "", threadId: input?.threadId ?? "", runId: input?.runId ?? "" };
  const { found, report } = createReporter(createObserver(options), run);
  const offered = { inline: input?.tools ?? [], registered: [], earlier: [] };
  const ready: AGUIEvent[] = [];
  const filter = createFilter({
    tools: new ToolDirectory(policy.rules, offered, options, (error) => report(error, "policy")),
    past: {
      sent: input,
      given: input ?? { messages: [] },
      restored: new Set(),
      refused: [],
      openCalls: new Map(),
      projectedKeys: [],
      resumes: Boolean(input?.resume?.length),
    },
    emit: (event) => ready.push(event),
    found: (finding) => found(finding, false),
    report,
  });
  let running = false;
  function finish(event: TerminalEvent, author: "agent" | "server"): void {
    running = false;
    const conclusion = filter.finish(event, author);
    ready.push(conclusion.event);
  }

  const source = events as AsyncIterable<AGUIEvent>;
  try {
    for await (const event of source) {
      if (event.type === EventType.RUN_STARTED) running = true;
      if (isTerminal(event)) finish(event, "agent");
      else filter.push(event);
      for (const shown of ready.splice(0)) yield shown;
    }
    if (running) finish(INCOMPLETE, "server");
  } catch (error) {
    finish(errorEventOf(error), "agent");
  }
  yield* ready;
}
