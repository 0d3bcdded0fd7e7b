import { expectFields, listOf } from "../probe/expect.ts";
import { expectStatus } from "../probe/link.ts";
import { reportOf } from "../probe/probe.ts";
import { resultFor, sampleTool } from "../probe/samples.ts";
import { BINDS_CLIENTS, type Rule } from "./rule.ts";

const STALE = { "if-match": '"conformance-stale"' };

export const hotReload: Rule[] = [
  {
    rule: "4.1",
    title: "A new manifest replaces the old, and the stream stays open",
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const next = sampleTool();
      await surface.register([next]);
      await surface.expectRegistered("after a reload", [next]);
      await surface.leave();
      await stream.closesWith("left");
    },
  },
  {
    rule: "4.2",
    title: "A stale If-Match changes nothing",
    async check(probe) {
      const surface = probe.surface();
      const { etag } = await surface.register();
      expectStatus(await surface.post([sampleTool()], STALE), 412, "stale_manifest");
      await surface.expectRegistered("after a stale reload", [surface.tool]);
      expectStatus(await surface.post([sampleTool()], { "if-match": String(etag) }), 200);
    },
  },
  {
    rule: "4.3",
    title: "A reload is safe to repeat",
    async check(probe) {
      const surface = probe.surface();
      await surface.register();
      expectStatus(await surface.post([surface.tool], STALE), 200);
    },
  },
  {
    rule: "4.4",
    title: "Watchers are told of a reload",
    async check(probe) {
      const surface = probe.surface();
      await surface.connect();
      const watcher = await probe.watch();
      await watcher.nextAbout(surface.id, "SURFACE_CONNECTED");
      const next = sampleTool();
      const { registered, etag } = await surface.register([next]);
      const event = await watcher.nextAbout(surface.id, "SURFACE_UPDATED");
      expectFields("SURFACE_UPDATED", event, { registered, etag });
      expectFields("The watcher's tool", listOf(event.tools)[0], { ...next });
    },
  },
  {
    rule: "4.5",
    title: "New calls follow the new manifest, and pending ones go on",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const pending = await probe.call(surface);
      const { id } = await stream.nextCall();
      const { name } = sampleTool();
      await surface.register([sampleTool(name)]);

      const removed = await reportOf(await probe.call(surface));
      expectFields("A call to a removed tool", removed, { code: "unknown_tool" });
      await probe.call(surface, { name });
      expectFields("A call to an added tool", await stream.nextCall(), { name });
      await surface.answer(resultFor(id));
      expectFields("A call from before the reload", await reportOf(pending), { content: "done" });
    },
  },
  {
    rule: "4.6",
    level: "SHOULD",
    title: "A delayed post does not undo a later one",
    async check(probe) {
      const surface = probe.surface();
      await surface.as({ serial: "2" }).register();
      expectStatus(await surface.as({ serial: "1" }).post([sampleTool()]), 412, "stale_manifest");
      await surface.expectRegistered("after a delayed post", [surface.tool]);
    },
  },
  {
    rule: "4.7",
    level: "SHOULD",
    title: "A client posts one manifest at a time",
    uncheckable: BINDS_CLIENTS,
  },
];
