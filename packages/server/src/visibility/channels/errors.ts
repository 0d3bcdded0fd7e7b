import type { RunErrorEvent, SubagentErrorEvent } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import type { Scene } from "../scene.ts";

/** An error's text may be a tool's exception, or a list of every tool. It goes to `onError`. */
export function reworded<Event extends RunErrorEvent | SubagentErrorEvent>(
  event: Event,
  scene: Scene,
): Event {
  const original = new SurfaceError("agent_failed", event.message, { cause: event });
  const reference = scene.host.report(original, "agent");
  scene.note("error", event.type);
  // Metadata is where frameworks put the exception's details.
  const { metadata: _details, ...rest } = event;
  const message = `The agent failed. Reference: ${reference}`;
  return { ...rest, message, code: "agent_failed" } as Event;
}
