import type { AGUIEvent } from "@ag-ui/core";
import { runAgent, type Surface } from "@surfacekit/client";

export const QUESTION = "Upgrade me to the Pro plan.";

/** Asks for a run over HTTP, as any client would, and returns every event that came back. */
export async function ask(surface: Surface): Promise<AGUIEvent[]> {
  const received: AGUIEvent[] = [];
  await runAgent(surface, {
    messages: [{ id: "question", role: "user", content: QUESTION }],
    onEvent: (event) => received.push(event),
  });
  return received;
}
