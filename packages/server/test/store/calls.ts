import { expect, it } from "vitest";
import { call, KEY, leaseOf, result, rig, type Share } from "./rig.ts";

export function callSteps(share: Share) {
  async function setUp(...ids: string[]) {
    const { holder, caller, put } = await rig(share);
    await put();
    const add = (calls: ReturnType<typeof call>[], maxPending = 100_000) =>
      caller.calls.add(KEY, "caller", calls, maxPending);
    const claim = (more = {}) =>
      holder.calls.claim(KEY, { generation: "g1", after: 0, maxBytes: 1e9, ...more });
    const claimIds = async (more = {}) => (await claim(more))?.calls.map(({ id }) => id);
    await add(ids.map((id) => call(id)));
    return { holder, caller, put, add, claim, claimIds };
  }

  it("numbers calls in order, and repeats only those after the last one received", async () => {
    const { holder, add, claim, claimIds } = await setUp("c", "a");
    await expect.poll(() => holder.notices).toEqual([{ type: "calls", ...KEY }]);
    const calls = [
      { id: "c", sequence: 1, frames: "frames of c" },
      { id: "a", sequence: 2, frames: "frames of a" },
    ];
    expect(await claim()).toMatchObject({ calls, more: false });
    expect(await claim()).toMatchObject({ calls, more: false });
    await add([call("b")]);
    expect(await claimIds({ after: 1 })).toEqual(["a", "b"]);
    expect(await claimIds({ after: 3 })).toEqual([]);
  });

  it("gives nothing to a stream that is not current, and no call to a second instance", async () => {
    const { holder, put, add, claim, claimIds } = await setUp("written");
    await claim();
    await add([call("unwritten")]);
    const instance = 'new "1" / 二';
    await put({ instance, stream: leaseOf("g2") });
    expect(await claim()).toBeUndefined();
    expect(await claimIds({ generation: "g2" })).toEqual(["unwritten"]);
    expect(await claimIds({ generation: "g2" })).toEqual(["unwritten"]);
    expect(new Set(await holder.calls.list(KEY))).toEqual(
      new Set([
        { id: "written", instance: "i1" },
        { id: "unwritten", instance },
      ]),
    );
  });

  it("writes and repeats only what is pending of calls that came together", async () => {
    const { holder, caller, add, claim } = await setUp();
    const expiresAt = Date.now() + 60_000;
    const together = (id: string) => call(id, { expiresAt, frames: `${id}: 1\n🌍 é\n\n` });
    expect(await add(["a", "b", "c", "d", "e", "f"].map(together), 5)).toHaveLength(1);
    await caller.calls.withdraw(KEY, ["a"]);
    const { calls } = (await claim())!;
    expect(calls).toMatchObject(
      ["b", "c", "d", "e"].map((id) => ({ id, frames: together(id).frames })),
    );

    await holder.calls.settle(KEY, [result("c"), result("e")]);
    const [b, , d] = calls;
    expect((await claim({ after: b.sequence }))?.calls).toEqual([d]);
    expect(await claim({ after: d.sequence, maxBytes: 1 })).toEqual({ calls: [], more: false });
    await add([call("g")]);
    const [g] = (await claim({ after: d.sequence }))!.calls;
    expect([g.id, g.sequence > calls[3].sequence]).toEqual(["g", true]);
  });

  it("stops claiming at maxBytes, and leaves the rest unwritten", async () => {
    const { caller, add, claim } = await setUp();
    await add([call("a", { frames: "x".repeat(70_000) }), call("b")]);
    expect(await claim({ maxBytes: 1 })).toMatchObject({ calls: [{ id: "a" }], more: true });
    expect(await caller.calls.withdraw(KEY, ["b"])).toEqual([{ id: "b", instance: undefined }]);
  });

  it("never writes a call that has expired, or was for an earlier registration", async () => {
    const { caller, put, add, claimIds } = await setUp("earlier");
    await put({ epoch: "e2" });
    const expired = call("expired", { epoch: "e2", expiresAt: Date.now() - 1 });
    const refused = await add([call("late"), call("current", { epoch: "e2" }), expired]);
    expect(refused).toEqual([{ id: "late", reason: "gone" }]);
    expect(await claimIds()).toEqual(["current"]);
    expect((await caller.calls.list(KEY)).map(({ id }) => id)).not.toContain("expired");
    expect(await caller.calls.withdraw(KEY, ["earlier"])).toEqual([{ id: "earlier" }]);
  });

  it("refuses calls past the limit, which a dead caller's calls do not use up", async () => {
    const { add } = await setUp("a");
    await add([call("expired", { expiresAt: Date.now() - 1 })]);
    expect(await add([call("b"), call("c")], 2)).toEqual([{ id: "c", reason: "full" }]);
  });

  it("keeps the first result for the server that waits, until that releases it", async () => {
    const { holder, caller, claim } = await setUp("a");
    await holder.calls.add(KEY, "holder", [call("b")], 10);
    await claim();
    const first = result("a", "first \ud83c \0 🌍");
    const results = [first, result("a", "second"), result("\ud800"), result("b")];
    expect(await holder.calls.settle(KEY, results)).toEqual(["a", "\ud800"]);
    expect(await caller.calls.withdraw(KEY, ["a"])).toEqual([]);
    const outcomes = [{ result: first, instance: "i1" }];
    const notice = { type: "outcomes", ...KEY };
    await expect
      .poll(() => caller.notices)
      .toContainEqual(expect.toBeOneOf([notice, { ...notice, outcomes }]));

    expect(await caller.calls.outcomes(KEY, "caller")).toEqual(outcomes);
    expect(await caller.calls.outcomes(KEY, "caller")).toEqual(outcomes);
    await caller.calls.release(KEY, "caller", ["a", "b"]);
    expect(await caller.calls.outcomes(KEY, "caller")).toEqual([]);
    expect(await holder.calls.outcomes(KEY, "holder")).toHaveLength(1);
  });

  it("tells the stream of withdrawn calls that were written, and takes no result for them", async () => {
    const { holder, caller, add, claim, claimIds } = await setUp("written");
    await claim();
    await add([call("unwritten")]);
    expect(await caller.calls.withdraw(KEY, ["written", "unwritten", "absent"])).toEqual([
      { id: "written", instance: "i1" },
      { id: "unwritten", instance: undefined },
    ]);
    const notice = { type: "withdrawn", ...KEY, ids: ["written"] };
    await expect.poll(() => holder.notices).toContainEqual(notice);
    expect(await claimIds()).toEqual([]);
    expect(await holder.calls.settle(KEY, [result("written")])).toEqual(["written"]);
  });

  it("takes 10,000 calls at once", async () => {
    const ids = Array.from({ length: 10_000 }, (_, n) => `c${n}`);
    const { holder, caller, claim } = await setUp(...ids);
    const written: string[] = [];
    for (let more = true; more;) {
      const claimed = (await claim({ after: written.length }))!;
      written.push(...claimed.calls.map(({ id }) => id));
      more = claimed.more;
    }
    expect(written).toEqual(ids);
    const results = ids.slice(0, 9000).map((id) => result(id));
    expect(await holder.calls.settle(KEY, results)).toEqual([]);
    expect(await caller.calls.withdraw(KEY, ids)).toHaveLength(1000);
    expect(await caller.calls.outcomes(KEY, "caller")).toHaveLength(9000);
    await caller.calls.release(KEY, "caller", ids);
    expect(await caller.calls.outcomes(KEY, "caller")).toEqual([]);
  });
}
