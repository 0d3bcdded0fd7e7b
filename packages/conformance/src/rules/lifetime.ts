import { expectEqual, expectFields, listOf } from "../probe/expect.ts";
import { expectStatus } from "../probe/link.ts";
import { type Probe, reportOf } from "../probe/probe.ts";
import { resultFor } from "../probe/samples.ts";
import type { Surface } from "../probe/surface.ts";
import { pendingCall } from "./pending-call.ts";
import { BINDS_CLIENTS, type Rule } from "./rule.ts";

const POLL_MS = 100;
const OUTCOME_UNKNOWN = { code: "outcome_unknown", mayHaveRun: true };

/** A surface that was connected, and whose stream the server knows to be gone. */
async function droppedSurface(probe: Probe): Promise<Surface> {
  const surface = probe.surface();
  const stream = await surface.connect();
  const watcher = await probe.watch();
  await watcher.nextAbout(surface.id, "SURFACE_CONNECTED");
  stream.close();
  await watcher.nextAbout(surface.id, "SURFACE_DISCONNECTED");
  return surface;
}

async function expectShutOut(surface: Surface, status: number, code: string): Promise<void> {
  expectStatus(await surface.post([surface.tool]), status, code);
  expectStatus(await surface.request("GET", "/events"), status, code);
  expectStatus(await surface.request("GET", "/tools"), status, code);
  expectStatus(await surface.request("DELETE", "/tools"), status, code);
}

export const lifetime: Rule[] = [
  {
    rule: "7.1",
    title: "A registration outlives its stream",
    async check(probe) {
      const surface = await droppedSurface(probe);
      await surface.expectRegistered("after the stream was cut", [surface.tool]);
    },
  },
  {
    rule: "7.2",
    title: "Calls wait for a surface that is away",
    needs: ["hook"],
    async check(probe) {
      const surface = await droppedSurface(probe);
      const run = await probe.call(surface);
      const { id } = await (await surface.connect()).nextCall();
      await surface.answer(resultFor(id));
      expectFields("The outcome", await reportOf(run), { content: "done" });
    },
  },
  {
    rule: "7.3",
    title: "A registration expires after the grace period",
    needs: ["graceMs"],
    async check(probe) {
      const [dropped, idle] = [probe.surface(), probe.surface()];
      (await dropped.connect()).close();
      await idle.register();
      const expiry = async (surface: Surface): Promise<void> => {
        while (listOf((await surface.manifest()).tools).length > 0) {
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        }
      };
      const both = Promise.all([expiry(dropped), expiry(idle)]);
      await probe.link.within("the registrations to expire", both, probe.options.graceMs);
    },
  },
  {
    rule: "7.4",
    title: "A new instance takes the id over",
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const successor = surface.successor();
      await successor.connect();
      await stream.closesWith("replaced");
      await expectShutOut(surface, 409, "replaced");
      await successor.expectRegistered("by the new instance", [surface.tool]);
    },
  },
  {
    rule: "7.5",
    title: "A replaced instance can still answer",
    needs: ["hook"],
    async check(probe) {
      const { surface, run, id } = await pendingCall(probe);
      await surface.successor().connect();
      expectEqual("unknown", await surface.answer(resultFor(id)), []);
      expectFields("The outcome", await reportOf(run), { content: "done" });
    },
  },
  {
    rule: "7.6",
    title: "A replaced instance's calls fail after the grace period",
    needs: ["hook", "graceMs"],
    async check(probe) {
      const { graceMs = 0 } = probe.options;
      // The call's own clock must not be the one to run out.
      const { surface, run } = await pendingCall(probe, graceMs + 600_000);
      await surface.successor().connect();
      expectFields("The outcome", await reportOf(run, graceMs), OUTCOME_UNKNOWN);
    },
  },
  {
    rule: "7.7",
    title: "A newer stream of the same instance supersedes the older",
    async check(probe) {
      const surface = probe.surface();
      const older = await surface.connect();
      const newer = await surface.connect();
      await older.closesWith("superseded");
      await surface.leave();
      await newer.closesWith("left");
    },
  },
  {
    rule: "7.8",
    title: "The protocol works with no instance",
    async check(probe) {
      const surface = probe.surface().as({ instance: undefined });
      const older = await surface.connect();
      const newer = await surface.connect();
      await older.closesWith("replaced");
      await surface.register([]);
      await surface.leave();
      await newer.closesWith("left");
    },
  },
  {
    rule: "7.9",
    level: "SHOULD",
    title: "An older instance cannot take the id back",
    async check(probe) {
      const surface = probe.surface();
      await surface.connect();
      const elder = surface.successor().as({ age: "3600000" });
      expectStatus(await elder.post([surface.tool]), 409, "replaced");
    },
  },
  {
    rule: "7.10",
    title: "When a registration ends, each call says whether it may have run",
    needs: ["hook"],
    async check(probe) {
      const { surface, run } = await pendingCall(probe);
      await surface.leave();
      expectFields("A written call's outcome", await reportOf(run), OUTCOME_UNKNOWN);

      const away = probe.surface();
      await away.register();
      const unwritten = await probe.call(away);
      await away.leave();
      const unavailable = { code: "surface_unavailable", mayHaveRun: false };
      expectFields("An unwritten call's outcome", await reportOf(unwritten), unavailable);
    },
  },
  {
    rule: "7.11",
    title: "A revoked instance stays out",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      await probe.ask({ do: "disconnect", surfaceId: surface.id });
      await stream.closesWith("revoked");
      await expectShutOut(surface, 403, "revoked");
      // This also takes the place of the record of the revocation, which DELETE would leave.
      await surface.successor().connect();
    },
  },
  {
    rule: "7.12",
    level: "SHOULD",
    title: "Streams end now and then, so that clients authenticate again",
    uncheckable: "It takes as long as the server lets a stream live.",
  },
  { rule: "7.13", title: "A client stops when replaced or revoked", uncheckable: BINDS_CLIENTS },
  {
    rule: "7.14",
    level: "SHOULD",
    title: "A client reconnects, with backoff",
    uncheckable: BINDS_CLIENTS,
  },
];
