import { expect, it } from "vitest";
import { KEY, leaseOf, manifestOf, registration, rig, type Share } from "./rig.ts";

export function registrationSteps(share: Share) {
  it("shows every server each change at once, manifests included", async () => {
    const { caller, put, swap } = await rig(share);
    const dismissed = [{ instance: 'öld "one"\n', reason: "replaced", at: 5 }] as const;
    const changes = [{}, { dismissed }, { manifest: manifestOf("b", "a") }, { stream: undefined }];
    let last;
    for (const change of [...changes, { manifest: manifestOf("a", "b") }]) {
      last = await put(change);
      expect(await caller.registrations.list("bot")).toEqual([last]);
      expect(await caller.registrations.read(KEY)).toEqual(last);
    }
    await swap(last, undefined);
    expect(await caller.registrations.list("bot")).toEqual([]);
    expect(await caller.registrations.read(KEY)).toBeUndefined();
  });

  it("swaps only what was read, and lets one of many rivals win", async () => {
    const { holder, caller, put, swap } = await rig(share);
    const first = await put();
    for (const stale of [undefined, { ...first, revision: 0 }, { ...first, epoch: "e0" }]) {
      expect(await swap(stale, registration({ revision: 9 }))).toBe("conflict");
    }
    const rivals = [holder, caller, holder, caller].map(({ registrations }, n) => {
      const next = { ...first, revision: 2, instance: `i${n}` };
      return registrations.swap(KEY, { expected: first, next, maxSurfaces: 1, notice: undefined });
    });
    const statuses = await Promise.all(rivals);
    expect(statuses.toSorted()).toEqual(["conflict", "conflict", "conflict", "done"]);
    expect((await caller.registrations.read(KEY))?.instance).toBe(`i${statuses.indexOf("done")}`);
  });

  it("counts only unexpired registrations towards the limit", async () => {
    const { put, swap } = await rig(share);
    await put({ surfaceId: "expired", expiresAt: Date.now() - 1 });
    const join = (surfaceId: string) =>
      swap(undefined, registration({ surfaceId }), { key: { ...KEY, surfaceId }, maxSurfaces: 1 });
    expect([await join("a"), await join("b")]).toEqual(["done", "full"]);
  });

  it("counts a principal's streams", async () => {
    const { caller, put } = await rig(share);
    await put({ surfaceId: "a" });
    await put({ surfaceId: "a", stream: leaseOf("g2") });
    await put({ surfaceId: "b" });
    await put({ surfaceId: "b", stream: undefined });
    await put({ surfaceId: "c" }, "other");
    expect(await caller.registrations.countStreams("bot")).toBe(1);
  });

  it("sends a swap's notice to every server", async () => {
    const { holder, caller } = await rig(share);
    const notice = { type: "registration", ...KEY, reason: "left" } as const;
    const next = registration();
    await holder.registrations.swap(KEY, { expected: undefined, next, maxSurfaces: 1, notice });
    await expect.poll(() => [holder.notices, caller.notices]).toEqual([[notice], [notice]]);
  });

  it("keeps principals and surfaces apart, however they are spelled", async () => {
    const { caller, put } = await rig(share);
    const names = ["a", "a:b", "a}", "{a}", "{}", "a%003ab", "*", "a b\r\n\0", "用户", "stamp"];
    for (const principal of names) {
      for (const surfaceId of names) await put({ surfaceId, instance: principal }, principal);
    }
    for (const principal of names) {
      const listed = await caller.registrations.list(principal);
      expect(listed.map((r) => r.surfaceId).toSorted()).toEqual(names.toSorted());
      expect(new Set(listed.map((r) => r.instance))).toEqual(new Set([principal]));
    }
  });
}
