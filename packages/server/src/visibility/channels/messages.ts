import type { AssistantMessage, Message, MessagesSnapshotEvent, ToolCall } from "@ag-ui/core";
import { isSame, parseJson } from "../../json.ts";
import { withCalls } from "../../messages.ts";
import type { HiddenReason } from "../events.ts";
import { type Call, isShown, placeOf } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import type { Activities } from "./activities.ts";
import type { Calls } from "./calls.ts";
import { publicCall, publicMessage } from "./fields.ts";
import type { InnerText } from "./inner-text.ts";
import type { MixedArguments } from "./mixed-arguments.ts";
import type { Projections } from "./projections.ts";
import type { Subagents } from "./subagents.ts";

interface Channels {
  activities: Activities;
  calls: Calls;
  mixed: MixedArguments;
  projections: Projections;
  subagents: Subagents;
  text: InnerText;
  /** Calls that the approval gate refused. */
  denied: ReadonlySet<string>;
}

/** A message of a snapshot, with the calls that it makes or the one that it answers. */
interface Entry {
  message: Message;
  calls: Call[];
  hidden: boolean;
}

/** Removes private calls and results from a snapshot, and the messages that this leaves empty. */
export function filterMessages(
  event: MessagesSnapshotEvent,
  scene: Scene,
  channels: Channels,
): void {
  channels.text.witness(event.messages);
  const messages: Message[] = [];
  for (const entry of read(event.messages, scene, channels)) {
    const shown = entry.hidden ? undefined : publicPart(entry, scene, channels);
    if (shown) messages.push(publicMessage(shown, scene, scene.sentCopy(shown.id)));
  }

  // A client keeps the messages that it has where they are. To move a late one, it must drop the rest.
  const late = messages.findIndex(({ id }) => scene.lateMessages.has(id));
  const overtaken = ({ id, role }: Message): boolean =>
    role !== "tool" && !scene.lateMessages.has(id);
  if (late !== -1 && messages.slice(late).some(overtaken)) {
    scene.send({ type: event.type, messages: messages.slice(0, late) });
  }
  scene.lateMessages.clear();
  scene.send({ ...event, messages });
}

/** A snapshot can make, correct and answer calls, so all of it is read before any of it is judged. */
function read(messages: readonly Message[], scene: Scene, channels: Channels): Entry[] {
  const lastQuestion = messages.findLastIndex(({ role }) => role === "user");
  const current = new Map<string, Call>();
  /** Calls that count as public only because the client has them. So must their results be. */
  const vouched = new Set<Call>();
  let afterPrivateCall = false;

  return messages.map((message, position) => {
    const owner = message.subagentRunId;
    const inPrivate =
      channels.subagents.owns(message.id) ||
      (owner != null && channels.subagents.hides(owner, afterPrivateCall));
    const hidden = inPrivate || (message.role !== "tool" && scene.hiddenMessages.has(message.id));

    if (message.role === "tool") {
      const { toolCallId: id, content, error } = message;
      const call =
        current.get(id) ?? (scene.calls.everHid(id) ? undefined : scene.calls.latest(id));
      if (call && (!call.answered || channels.projections.awaits(call))) {
        const failed = error != null;
        const result = { content: failed ? error : content, failed };
        channels.calls.settle(call, channels.projections.awaits(call) ? result : undefined);
      }
      const isKnown = call && (!vouched.has(call) || call.result === content);
      return { message, calls: isKnown ? [call] : [], hidden };
    }
    if (message.role !== "assistant" || !message.toolCalls) return { message, calls: [], hidden };

    const recorded = message.toolCalls.map((made) => {
      const reason = inPrivate
        ? "private_subagent"
        : channels.denied.has(made.id)
          ? "denied"
          : undefined;
      const call = identify(made, message, position > lastQuestion, reason, scene, channels);
      current.set(call.id, call);
      if (call.called !== made.function.name) vouched.add(call);
      afterPrivateCall ||= call.verdict === "private";
      return [call, made.function.arguments] as const;
    });
    if (channels.mixed.witness(recorded)) scene.lateMessages.add(message.id);
    return { message, calls: recorded.map(([call]) => call), hidden };
  });
}

function identify(
  made: ToolCall,
  holder: AssistantMessage,
  inThisTurn: boolean,
  hidden: HiddenReason | undefined,
  { calls }: Scene,
  { projections }: Channels,
): Call {
  const { name, arguments: args } = made.function;
  const placed = calls.placed(holder.id, made.id);
  if (placed?.called === name) return placed;
  // A checkpoint keeps the plain name that a call was made by. Only the client's own copy vouches for it.
  if (placed?.name === name && isShown(placed) && placed.answered && sameJson(placed.args, args)) {
    return placed;
  }
  const latest = calls.latest(made.id);
  const isLatest = latest?.called === name && (inThisTurn || !latest.fresh);
  if (isLatest && (latest.fresh || !isShown(latest) || !hidden)) return latest;
  if (!inThisTurn) return calls.recall(placeOf(made, holder), hidden !== undefined);
  const call = calls.begin(placeOf(made, holder), hidden);
  projections.start(call);
  return call;
}

function publicPart(
  { message, calls }: Entry,
  scene: Scene,
  channels: Channels,
): Message | undefined {
  switch (message.role) {
    case "tool":
      return isShown(calls[0]) ? message : undefined;
    case "activity": {
      const { id, activityType, content } = message;
      if (isSame(scene.sentCopy(id), message)) return message;
      return channels.activities.shows(id, activityType, content) ? message : undefined;
    }
    case "assistant": {
      const toolCalls = (message.toolCalls ?? []).flatMap((made, index) => {
        const call = calls[index];
        return call && isShown(call)
          ? publicCall(made, call.name, scene, scene.sentCopy(message.id))
          : [];
      });
      return withCalls(message, toolCalls);
    }
    default:
      return message;
  }
}

function sameJson(a: string, b: string): boolean {
  return isSame(parseJson(a) ?? a, parseJson(b) ?? b);
}
