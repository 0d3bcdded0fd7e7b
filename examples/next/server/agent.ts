import { type AGUIEvent, EventType } from "@ag-ui/core";
import {
  type AgentContext,
  type AgentFunction,
  agentToolName,
  type Scope,
} from "@surfacekit/server";

const REMINDER_DELAY_MS = 3000;

/** Stands in for a model, so that the example needs no key. Any AG-UI agent can take its place. */
export function scriptedAgent(scopeOf: (principal: string) => Scope): AgentFunction {
  /** Pushes a call to the tab that began the run, when that run is long over. */
  function remindLater(text: string, { principal, request }: AgentContext): void {
    const surfaceId = (request && new URL(request.url).searchParams.get("surface")) ?? undefined;
    setTimeout(() => {
      scopeOf(principal).callTool("page.notify", { text }, { surfaceId }).catch(console.warn);
    }, REMINDER_DELAY_MS);
  }

  function* respond(text: string, context: AgentContext): Generator<AGUIEvent> {
    const [, verb = "", subject = ""] = /^(add|start|finish|remind me to)\s+(.+)/i.exec(text) ?? [];
    switch (verb.toLowerCase()) {
      case "add":
        return yield call(agentToolName("board.addCard"), { title: subject });
      case "start":
        return yield call(agentToolName("board.moveCard"), { title: subject, column: "Doing" });
      case "finish":
        return yield call(agentToolName("board.moveCard"), { title: subject, column: "Done" });
      case "remind me to": {
        // The agent's own tool, so none of this call reaches the browser.
        const toolCallId = crypto.randomUUID();
        yield call("schedule_reminder", { subject }, toolCallId);
        remindLater(`Time to ${subject}`, context);
        const messageId = crypto.randomUUID();
        yield { type: EventType.TOOL_CALL_RESULT, toolCallId, messageId, content: "Scheduled" };
        return yield say("I will, in three seconds.");
      }
      default:
        return yield say('Begin with "add", "start", "finish" or "remind me to".');
    }
  }

  return async function* ({ threadId, runId, messages }, context) {
    yield { type: EventType.RUN_STARTED, threadId, runId };
    const last = messages.at(-1);
    const text = typeof last?.content === "string" ? last.content : "";
    if (last?.role === "tool") yield say(last.error ?? text);
    else yield* respond(text, context);
    yield { type: EventType.RUN_FINISHED, threadId, runId };
  };
}

function call(toolCallName: string, args: object, toolCallId = crypto.randomUUID()): AGUIEvent {
  return { type: EventType.TOOL_CALL_CHUNK, toolCallId, toolCallName, delta: JSON.stringify(args) };
}

function say(delta: string): AGUIEvent {
  return { type: EventType.TEXT_MESSAGE_CHUNK, messageId: crypto.randomUUID(), delta };
}
