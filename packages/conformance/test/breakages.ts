import { frame } from "@surfacekit/core";
import { type SurfaceServerOptions, visibility } from "@surfacekit/server";
import type { CheckOptions } from "../src/index.ts";
import type { Sent, Tampering } from "./tamper.ts";

export interface Fault extends Tampering {
  server?: Partial<SurfaceServerOptions>;
  options?: Partial<CheckOptions>;
}

export const replace = (from: string | RegExp, to: string): Fault => ({
  text: (text) => text.replace(from, to),
});
export const dropHeader = (name: string): Fault => ({
  request: ({ headers }) => headers.delete(name),
});
export const dropQuery = (name: string): Fault => ({ request: ({ query }) => query.delete(name) });
export const editBody = (route: string, edit: (body: any, sent: Sent) => unknown): Fault => ({
  request(sent) {
    if (sent.route !== route) return;
    const body = JSON.parse(sent.body);
    edit(body, sent);
    sent.body = JSON.stringify(body);
  },
});
export const refuse = (when: (sent: Sent) => unknown, status = 400): Fault => ({
  request: (sent) => (when(sent) ? Response.json({}, { status }) : undefined),
});
export const afterAcknowledgement = (event: object): Fault =>
  replace(/^.*"SURFACE_CONNECTED".*\n\n/, `$&${frame(event)}`);
/** For faults whose only sign is silence. */
export const impatient = { timeoutMs: 2000 };
export const allPublic: Fault = { server: { visibility: visibility().exposeAllTools() } };

/** A server that lets through the agent's events of one type. */
export const leaks = (type: string): Fault => ({
  text(text, { body }) {
    const events = JSON.parse(body || "{}").forwardedProps?.conformance.events ?? [];
    const leaked = events.filter((event: any) => event.type === type).map(frame);
    return text.includes('"RUN_STARTED"') ? text + leaked.join("") : text;
  },
});

/** A server whose SSE ids are bare numbers, which start again with each registration. */
export function countsAcrossRegistrations(): Fault {
  let registration = "";
  return {
    options: impatient,
    text: (text) => text.replace(/^id: (\w+)\./, (_all, epoch) => ((registration = epoch), "id: ")),
    request({ headers }) {
      const id = headers.get("last-event-id");
      if (id) headers.set("last-event-id", `${registration}.${id}`);
    },
  };
}
