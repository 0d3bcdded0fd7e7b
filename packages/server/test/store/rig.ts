import { onTestFinished } from "vitest";
import type { NewCall, Notice, Registration, Store, SurfaceKey } from "../../src/index.ts";
import { createManifest } from "../../src/registry/manifest.ts";
import { tool } from "../wire.ts";

/** Makes an empty store, and returns the way to open it, as each process would. */
export type Share = () => () => Store;

export const KEY: SurfaceKey = { principal: "bot", surfaceId: "s" };

export const manifestOf = (...names: string[]) => createManifest(names.map((name) => tool(name)));

export const leaseOf = (generation: string, until = Date.now() + 60_000) => ({
  generation,
  serverId: "holder",
  until,
});

export const registration = (more: Partial<Registration> = {}): Registration => ({
  surfaceId: KEY.surfaceId,
  epoch: "e1",
  revision: 1,
  manifest: manifestOf("a"),
  instance: "i1",
  joinedAt: Date.now(),
  serial: 0,
  stream: leaseOf("g1"),
  expiresAt: Date.now() + 60_000,
  dismissed: [],
  revoked: false,
  ...more,
});

export const call = (id: string, more: Partial<NewCall> = {}): NewCall => ({
  id,
  epoch: "e1",
  frames: `frames of ${id}`,
  expiresAt: Date.now() + 60_000,
  ...more,
});

export const result = (toolCallId: string, content = "done") =>
  ({ id: `r-${toolCallId}`, role: "tool", toolCallId, content }) as const;

/** Two servers' views of one store: `holder` has the stream, and `caller` waits for results. */
export async function rig(share: Share) {
  const open = share();
  async function joined(serverId: string) {
    const store = open();
    const notices: Notice[] = [];
    onTestFinished(store.join(serverId, (notice) => notices.push(notice)));
    // A store may connect on first use.
    await store.registrations.read(KEY);
    return { ...store, notices };
  }
  const [holder, caller] = await Promise.all([joined("holder"), joined("caller")]);

  const swap = (
    expected: Registration | undefined,
    next: Registration | undefined,
    { key = KEY, maxSurfaces = 256 } = {},
  ) => holder.registrations.swap(key, { expected, next, maxSurfaces, notice: undefined });

  /** Replaces whatever is registered. */
  async function put(more: Partial<Registration> = {}, principal = KEY.principal) {
    const key = { principal, surfaceId: more.surfaceId ?? KEY.surfaceId };
    const current = await holder.registrations.read(key);
    const next = registration({ revision: (current?.revision ?? 0) + 1, ...more });
    await swap(current, next, { key });
    return next;
  }
  return { holder, caller, swap, put };
}
