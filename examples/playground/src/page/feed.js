import { pick } from "./actions.ts";
import { state, update } from "./state.ts";
const KEPT_CALLS = 50;
/** Follows the server's `onEvent`, which the example forwards to the page. */
export function followFeed() {
  new EventSource("/playground/feed").addEventListener("message", ({ data }) => {
    const { surfaces, event } = JSON.parse(data);
    if (event) record(event);
    update({ surfaces });
    const [first] = surfaces;
    const tool = first?.tools.find(({ name }) => name.endsWith("sendMessage"));
    if (first && tool && !state.draft.name) pick(first.id, tool);
  });
}
function record(event) {
  const row = rowOf(event);
  if (!row || !("toolCallId" in event)) return;
  state.calls.set(event.toolCallId, row);
  const [oldest] = state.calls.keys();
  if (oldest && state.calls.size > KEPT_CALLS) state.calls.delete(oldest);
}
function rowOf(event) {
  switch (event.type) {
    case "approval.requested":
      return { name: event.name, status: "awaiting approval" };
    case "call.started":
      return { ...event, status: "pending" };
    case "call.settled":
      return { ...event, status: event.outcome };
    default:
      return undefined;
  }
}
