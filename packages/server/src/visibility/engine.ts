import { type AGUIEvent, EventType } from "@ag-ui/core";
import { createChunkExpander } from "@surfacekit/core";
import { Activities } from "./channels/activities.ts";
import { Calls } from "./channels/calls.ts";
import { filterCustom } from "./channels/custom.ts";
import { reworded } from "./channels/errors.ts";
import { publicFields, withPublicResult } from "./channels/fields.ts";
import { readGraphState } from "./channels/graph-state.ts";
import { InnerText } from "./channels/inner-text.ts";
import { Interrupts } from "./channels/interrupts.ts";
import { filterMessages } from "./channels/messages.ts";
import { MixedArguments } from "./channels/mixed-arguments.ts";
import { publicOutcome, reportStall, succeeded } from "./channels/outcome.ts";
import { decidePlainNames } from "./channels/plain-names.ts";
import { Projections } from "./channels/projections.ts";
import { State } from "./channels/state.ts";
import { lookingAhead, Steps } from "./channels/steps.ts";
import { Subagents } from "./channels/subagents.ts";
import type { Conclusion, Filter, TerminalEvent } from "./filter.ts";
import { type FilterHost, Scene } from "./scene.ts";

/** The filter for a policy that hides something. It hands each event to its channel. */
export function createEngine(host: FilterHost): Filter {
  const scene = new Scene(host);
  const denied = new Set<string>();
  const state = new State(scene);
  const steps = new Steps(scene);
  const text = new InnerText(scene);
  const mixed = new MixedArguments(scene);
  const activities = new Activities(scene);
  const subagents = new Subagents(scene);
  const projections = new Projections(scene, state);
  const interrupts = new Interrupts(scene, subagents);
  const calls = new Calls(scene, mixed, text, projections);
  const channels = { activities, calls, denied, mixed, projections, subagents, text };

  function route(event: AGUIEvent): void {
    const hidden = subagents.covers(event) ? "private_subagent" : undefined;
    // Even a private subagent's calls are followed, for projections and for what names them later.
    switch (event.type) {
      case EventType.TOOL_CALL_ARGS:
        return calls.args(event);
      case EventType.TOOL_CALL_START:
        return calls.start(event, denied.has(event.toolCallId) ? "denied" : hidden);
      case EventType.TOOL_CALL_END:
        return calls.end(event);
      case EventType.TOOL_CALL_RESULT:
        return calls.result(event, hidden);
      default:
        if (!hidden) routePublic(event);
    }
  }

  function routePublic(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.TEXT_MESSAGE_CONTENT:
      case EventType.TEXT_MESSAGE_END:
      case EventType.REASONING_MESSAGE_CONTENT:
      case EventType.REASONING_MESSAGE_END:
      case EventType.REASONING_END:
        return text.take(event, event.messageId);
      case EventType.TEXT_MESSAGE_START:
      case EventType.REASONING_MESSAGE_START:
      case EventType.REASONING_START:
        return text.start(event);
      case EventType.RAW:
        return scene.note("raw", event.type);
      case EventType.STATE_SNAPSHOT:
        readGraphState(event.snapshot, scene, channels);
        return state.snapshot(event);
      case EventType.STATE_DELTA:
        return state.delta(event);
      case EventType.STEP_STARTED:
        return steps.start(event);
      case EventType.STEP_FINISHED:
        return steps.finish(event);
      case EventType.MESSAGES_SNAPSHOT:
        return filterMessages(event, scene, channels);
      case EventType.CUSTOM:
        return filterCustom(event, scene, interrupts);
      case EventType.ACTIVITY_SNAPSHOT:
        return activities.snapshot(event);
      case EventType.ACTIVITY_DELTA:
        return activities.delta(event);
      case EventType.SUBAGENT_STARTED:
        return subagents.start(event);
      case EventType.SUBAGENT_FINISHED:
        return subagents.finish(event);
      case EventType.SUBAGENT_ERROR:
        return subagents.fail(event);
      case EventType.REASONING_ENCRYPTED_VALUE: {
        const { subtype, entityId: id } = event;
        if (subtype === "tool-call") return calls.signature(event);
        const isHidden = scene.hiddenMessages.has(id) || subagents.owns(id) || scene.tells(id);
        return isHidden ? undefined : text.take(event, id);
      }
      case EventType.RUN_STARTED: {
        // The agent's input has the restored history in it.
        const { input, ...rest } = event;
        return scene.send(input && host.past.sent ? { ...rest, input: host.past.sent } : rest);
      }
      case EventType.RUN_FINISHED:
      case EventType.RUN_ERROR:
        return;
      default:
        return scene.note("unknown", event.type);
    }
  }

  const push = createChunkExpander(lookingAhead(scene, route));

  function conclude(event: TerminalEvent, author: "agent" | "server"): TerminalEvent {
    const failed = event.type === EventType.RUN_ERROR;
    text.finish(!failed && event.outcome?.type !== "cancelled");
    const success = !failed && succeeded(event) && !interrupts.announced;
    decidePlainNames(scene, mixed, success);
    mixed.finish();
    projections.finish(failed ? event.message : undefined);
    if (failed) return author === "agent" ? reworded(event, scene) : event;

    if (success) reportStall(scene);
    const outcome = event.outcome && publicOutcome(event.outcome, scene, interrupts);
    subagents.suspend(
      new Map(Array.from(interrupts.originals, ([opaque, { id }]) => [id, opaque])),
    );
    return withPublicResult(outcome ? { ...event, outcome } : event, scene);
  }

  return {
    push,
    hide: (toolCallId) => void denied.add(toolCallId),
    hides: (toolCallId) => scene.calls.latest(toolCallId)?.verdict === "private",
    finish(event, author): Conclusion {
      push(event);
      const last = publicFields(conclude(event, author), scene);
      const open = scene.calls.open();
      return {
        event: last,
        interrupts: interrupts.originals,
        projected: { messages: projections.messages, keys: state.projectedKeys },
        openCalls: new Map(
          open.map(({ id, called, projectionId }) => [id, { name: called, projectionId }]),
        ),
      };
    },
  };
}
