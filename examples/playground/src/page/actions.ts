import type { AGUIEvent, Tool } from "@ag-ui/core";
import { ask } from "../demo/ask.ts";
import { sideBySide } from "../demo/compare.ts";
import type { PolicyName } from "../demo/policies.ts";
import { state, update } from "./state.ts";
import { surface } from "./surface.ts";

async function api<Reply>(path: string, body?: object): Promise<Reply> {
  const init = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`/playground/${path}`, init);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/** Starts a call from the examples in the tool's own schema. */
export function pick(surfaceId: string, { name, parameters }: Tool): void {
  const properties: Record<string, { examples?: unknown[] }> = parameters?.properties ?? {};
  const example = Object.entries(properties).map(([key, { examples }]) => [key, examples?.[0]]);
  const args = JSON.stringify(Object.fromEntries(example));
  update({ draft: { surfaceId, name, args }, answer: undefined });
}

export async function push(): Promise<void> {
  update({ answer: undefined });
  try {
    const call = { ...state.draft, args: JSON.parse(state.draft.args), page: surface.id };
    const { content } = await api<{ content: string }>("push", call);
    update({ answer: { ok: true, text: content } });
  } catch (error) {
    update({ answer: { ok: false, text: (error as Error).message } });
  }
}

export function cut(): Promise<void> {
  return api("cut", {});
}

export async function runUnder(policy: PolicyName): Promise<void> {
  update({ policy });
  try {
    await api("policy", { policy });
    const received = await ask(surface);
    const pairs = sideBySide(await api<AGUIEvent[]>("emitted"), received);
    update({ pairs, runError: undefined });
  } catch (error) {
    update({ pairs: [], runError: (error as Error).message });
  }
}
