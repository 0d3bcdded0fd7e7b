import { expectEqual, expectFields, expectMembers, expectThat, fieldsOf } from "../probe/expect.ts";
import { type Probe, reportOf } from "../probe/probe.ts";
import { AWKWARD_TEXT, callEvents, resultFor, uniqueName } from "../probe/samples.ts";
import type { PushedCall, Stream } from "../probe/stream.ts";
import type { Surface } from "../probe/surface.ts";
import { agentNameOf } from "./agent-name.ts";
import { BINDS_CLIENTS, type Rule } from "./rule.ts";

/** Pushes a call, which must be the next thing on the stream. So it also shows what did not come. */
async function deliver(probe: Probe, surface: Surface, stream: Stream): Promise<PushedCall> {
  const args = { text: uniqueName() };
  await probe.call(surface, { args });
  const call = await stream.nextCall();
  expectEqual("The arguments of the next call", call.args, args);
  return call;
}

export const delivery: Rule[] = [
  {
    rule: "5.1",
    title: "A call's events are contiguous and intact",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const args = { text: AWKWARD_TEXT.repeat(500) };
      const runs = await Promise.all([1, 2, 3].map(() => probe.call(surface, { args })));
      for (const _run of runs) {
        expectFields("The call", await stream.nextCall(), { name: surface.tool.name, args });
      }
    },
  },
  {
    rule: "5.2",
    title: "The server mints the call's id",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const events = callEvents("call_1", await agentNameOf(probe, surface.tool), {});
      await probe.run({ do: "emit", events });
      await probe.run({ do: "emit", events });
      const [first, second] = [await stream.nextCall(), await stream.nextCall()];
      expectThat(first.id !== second.id, "Two calls that a model named call_1 have the same id.");
    },
  },
  {
    rule: "5.3",
    title: "The SSE id is on TOOL_CALL_END alone",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const { eventId } = await deliver(probe, surface, stream);
      expectThat(eventId, "TOOL_CALL_END has no SSE id.");
      const types = stream.events.filter((event) => stream.eventIds.get(event)).map((e) => e.type);
      expectEqual("The events with an SSE id", types, ["TOOL_CALL_END"]);
    },
  },
  {
    rule: "5.4",
    title: "A call says who asked, and for whom",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const caller = { user: uniqueName() };
      await probe.call(surface, { caller });
      const [start] = (await stream.nextCall()).events;
      const extension = fieldsOf(fieldsOf(start?.metadata).surfacekit);
      expectEqual("metadata.surfacekit.caller", extension.caller, caller);
      expectThat(typeof extension.principal === "string", "metadata.surfacekit has no principal.");
    },
  },
  {
    rule: "5.5",
    title: "A call goes to exactly one surface",
    needs: ["hook"],
    async check(probe) {
      const [first, last, away] = [probe.surface(), probe.surface(), probe.surface()];
      const { name } = first.tool;
      const firstStream = await first.connect();
      const lastStream = await last.connect({ tools: [first.tool, last.tool] });
      await away.register([first.tool]);
      await probe.run({ do: "call", name, args: {} });
      expectFields("The call to the surface that joined last", await lastStream.nextCall(), {
        name,
      });
      await deliver(probe, first, firstStream);
      await deliver(probe, last, lastStream);
    },
  },
  {
    rule: "5.6",
    title: "A reconnect resumes after Last-Event-ID",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const seen = await deliver(probe, surface, stream);
      const answered = await deliver(probe, surface, stream);
      const missed = await deliver(probe, surface, stream);
      await surface.answer(resultFor(answered.id));
      stream.close();

      const resumed = await surface.connect({ lastEventId: seen.eventId });
      const pending = resumed.events[0]?.pendingToolCallIds;
      expectMembers("pendingToolCallIds", pending, [seen.id, missed.id]);
      const { id, args } = missed;
      expectFields("The call written again", await resumed.nextCall(), { id, args });
      await deliver(probe, surface, resumed);
    },
  },
  {
    rule: "5.7",
    title: "A Last-Event-ID of another registration is ignored",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const { eventId } = await deliver(probe, surface, await surface.connect());
      await surface.leave();
      const stream = await surface.connect();
      const { id } = await deliver(probe, surface, stream);
      stream.close();
      const resumed = await surface.connect({ lastEventId: eventId });
      expectFields("The call written again", await resumed.nextCall(), { id });
    },
  },
  {
    rule: "5.8",
    title: "A call is never written to a second instance",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      await deliver(probe, surface, await surface.connect());
      const stream = await surface.successor().connect();
      expectEqual("The successor's pendingToolCallIds", stream.events[0]?.pendingToolCallIds, []);
      await deliver(probe, surface, stream);
    },
  },
  {
    rule: "5.9",
    title: "A call that times out is cancelled",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const run = await probe.call(surface, { timeoutMs: 2000 });
      const { id } = await stream.nextCall();
      const outcome = await reportOf(run, 2000);
      expectFields("The outcome", outcome, { code: "timeout", mayHaveRun: true });
      const event = await stream.next("SURFACE_CALL_CANCELLED");
      expectEqual("The cancelled call", event.toolCallId, id);
      expectEqual("unknown, for a late result", await surface.answer(resultFor(id)), [id]);
    },
  },
  {
    rule: "5.10",
    title: "A call that needs approval is withheld without it",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const name = uniqueName();
      const gated = { ...surface.tool, name, metadata: { surfacekit: { needsApproval: true } } };
      const stream = await surface.connect({ tools: [surface.tool, gated] });
      const outcome = await reportOf(await probe.call(surface, { name }));
      expectFields("The outcome", outcome, { code: "denied", mayHaveRun: false });
      await deliver(probe, surface, stream);
    },
  },
  {
    rule: "5.11",
    title: "A call is stored and bound before it is written",
    uncheckable: "It takes a race or a crash inside the server.",
  },
  { rule: "5.12", title: "A client runs a call at most once", uncheckable: BINDS_CLIENTS },
  {
    rule: "5.13",
    level: "SHOULD",
    title: "A client validates arguments, and aborts what nobody waits for",
    uncheckable: BINDS_CLIENTS,
  },
];
