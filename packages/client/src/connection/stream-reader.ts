import type { DisconnectReason, SurfaceConnectedEvent, SurfaceEvent } from "@surfacekit/core";
import type { Call } from "../calls/execute.ts";
import { createEventReader, MAX_BUFFERED_CHARS } from "./event-reader.ts";

export interface StreamHandlers {
  onConnected: (event: SurfaceConnectedEvent) => void;
  onCall: (call: Call, eventId: string | undefined) => void;
  onCancelled: (toolCallId: string) => void;
  onDisconnected: (reason: DisconnectReason) => void;
}

/**
 * Turns one stream's text into whole calls. A half-received call is dropped with its reader. It
 * throws when the stream cannot be trusted any more, and passes over what it does not know.
 */
export function createStreamReader(
  { onConnected, onCall, onCancelled, onDisconnected }: StreamHandlers,
  maxChars = MAX_BUFFERED_CHARS,
): (text: string) => void {
  const partial = new Map<string, Call>();
  let buffered = 0;

  return createEventReader<SurfaceEvent>((event, eventId, chars) => {
    buffered = (partial.size ? buffered : 0) + chars;
    // A call must not run with a piece of its arguments missing.
    const broken =
      !event || (event.type === "TOOL_CALL_ARGS" && typeof (event.delta ?? "") !== "string");
    if (partial.size && (broken || buffered > maxChars)) {
      throw new Error("a call is malformed or too large.");
    }
    switch (event?.type) {
      case "TOOL_CALL_START": {
        const { toolCallId, toolCallName: name, metadata } = event;
        if (typeof toolCallId !== "string" || typeof name !== "string") return;
        partial.set(toolCallId, { toolCallId, name, args: "", origin: metadata?.surfacekit });
        return;
      }
      case "TOOL_CALL_ARGS": {
        const call = partial.get(event.toolCallId);
        if (call) call.args += event.delta ?? "";
        return;
      }
      case "TOOL_CALL_END": {
        const call = partial.get(event.toolCallId);
        partial.delete(event.toolCallId);
        return call && onCall(call, eventId);
      }
      case "SURFACE_CALL_CANCELLED":
        partial.delete(event.toolCallId);
        return onCancelled(event.toolCallId);
      case "SURFACE_CONNECTED":
        return onConnected(event);
      case "SURFACE_DISCONNECTED":
        return onDisconnected(event.reason);
    }
  }, maxChars);
}
