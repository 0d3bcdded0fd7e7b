import {
  expectEqual,
  expectFields,
  expectThat,
  type Fields,
  listOf,
  quote,
} from "../probe/expect.ts";
import { isStream } from "../probe/link.ts";
import { BINDS_CLIENTS, type Rule } from "./rule.ts";

/** Longer than this, and the usual proxies have closed a quiet stream. */
const MAX_HEARTBEAT_MS = 60_000;

function heartbeatOf({ heartbeatMs }: Fields): number {
  const isValid =
    typeof heartbeatMs === "number" && heartbeatMs > 0 && heartbeatMs <= MAX_HEARTBEAT_MS;
  expectThat(isValid, `heartbeatMs must be from 1 to 60,000, not ${quote(heartbeatMs)}.`);
  return heartbeatMs;
}

export const acknowledgement: Rule[] = [
  {
    rule: "3.1",
    title: "The stream is LF-framed server-sent events",
    async check(probe) {
      const stream = await probe.surface().open();
      const type = quote(stream.headers.get("content-type"));
      expectThat(isStream(stream), `The content type is ${type}, not text/event-stream.`);
      await stream.until("the first event", () => stream.events.length > 0);
      expectThat(!stream.text.includes("\r"), "The stream has a carriage return.");
      expectThat(!/^event:/m.test(stream.text), "The stream has an `event:` line.");
      const isTyped = typeof stream.events[0]?.type === "string";
      expectThat(isTyped, `The data is not a JSON object with a type: ${quote(stream.text)}.`);
    },
  },
  {
    rule: "3.2",
    title: "The first event is SURFACE_CONNECTED",
    async check(probe) {
      const surface = probe.surface();
      const { registered, etag } = await surface.register();
      const event = await (await surface.open()).next("SURFACE_CONNECTED");
      const expected = { surfaceId: surface.id, registered, etag, pendingToolCallIds: [] };
      expectFields("SURFACE_CONNECTED", event, expected);
      heartbeatOf(event);
      const { surfaceCount: count } = event;
      const counts = Number.isInteger(count) && Number(count) >= 1;
      expectThat(counts, `surfaceCount must count this surface, but is ${quote(count)}.`);
    },
  },
  {
    rule: "3.3",
    title: "A stream with no registration opens an empty one",
    async check(probe) {
      const event = await (await probe.surface().open()).next("SURFACE_CONNECTED");
      expectEqual("registered", event.registered, []);
    },
  },
  {
    rule: "3.4",
    title: "A quiet stream carries heartbeats",
    async check(probe) {
      const stream = await probe.surface().open();
      const heartbeatMs = heartbeatOf(await stream.next("SURFACE_CONNECTED"));
      const before = stream.comments;
      await stream.until("a heartbeat", () => stream.comments > before, heartbeatMs);
    },
  },
  {
    rule: "3.5",
    level: "SHOULD",
    title: "The stream asks proxies not to cache or transform it",
    async check(probe) {
      // X-Accel-Buffering is not looked for, since nginx removes it.
      const value = (await probe.surface().open()).headers.get("cache-control");
      const isRight = /no-(cache|store)/.test(value ?? "") && value?.includes("no-transform");
      expectThat(isRight, `Cache-Control is ${quote(value)}, not "no-cache, no-transform".`);
    },
  },
  {
    rule: "3.6",
    title: "A surface hears of no other surface",
    async check(probe) {
      const [surface, other] = [probe.surface(), probe.surface()];
      const stream = await surface.connect();
      await other.connect();
      await other.leave();
      await surface.leave();
      await stream.closesWith("left");
      expectThat(!stream.text.includes(other.id), "The stream named another surface.");
    },
  },
  {
    rule: "3.7",
    title: "A watcher is told who is there, who comes and who goes",
    async check(probe) {
      const [early, late] = [probe.surface(), probe.surface()];
      await early.connect();
      const watcher = await probe.watch();
      const present = await watcher.nextAbout(early.id, "SURFACE_CONNECTED");
      expectFields("The watcher's tool", listOf(present.tools)[0], { ...early.tool });
      await late.connect();
      await watcher.nextAbout(late.id, "SURFACE_CONNECTED");
      await late.leave();
      await watcher.nextAbout(late.id, "SURFACE_DISCONNECTED");
    },
  },
  {
    rule: "3.8",
    title: "A watcher is not a surface",
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const watcher = await probe.watch({ query: { surface: surface.id } });
      await watcher.nextAbout(surface.id, "SURFACE_CONNECTED");
      await surface.leave();
      await stream.closesWith("left");
    },
  },
  { rule: "3.9", title: "A client registers before each stream", uncheckable: BINDS_CLIENTS },
];
