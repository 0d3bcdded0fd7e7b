import {
  expectEqual,
  expectFields,
  expectMembers,
  expectThat,
  listOf,
  quote,
} from "../probe/expect.ts";
import { expectStatus } from "../probe/link.ts";
import { AWKWARD_TEXT, sampleTool } from "../probe/samples.ts";
import type { Rule } from "./rule.ts";

export const registration: Rule[] = [
  {
    rule: "2.1",
    title: "Registration is answered with the names and a tag",
    async check(probe) {
      const tools = [sampleTool(), sampleTool()];
      const reply = await probe.surface().post(tools);
      const { registered, etag } = expectStatus(reply, 200);
      expectMembers(
        "registered",
        registered,
        tools.map(({ name }) => name),
      );
      const isQuoted = typeof etag === "string" && /^"[^"]+"$/.test(etag);
      expectThat(isQuoted, `etag is not a quoted entity tag: ${quote(etag)}.`);
      // A compressing proxy may have made the header's tag weak.
      expectEqual("The ETag header", reply.headers.get("etag")?.replace(/^W\//, ""), etag);
    },
  },
  {
    rule: "2.2",
    title: "The tag depends on the manifest alone",
    async check(probe) {
      const [first, second] = [probe.surface(), probe.surface()];
      const { etag } = await first.register();
      const again = await second.register([first.tool]);
      expectEqual("The tag of the same manifest", again.etag, etag);
      const changed = await first.register([{ ...first.tool, description: "Changed." }]);
      expectThat(changed.etag !== etag, "A changed manifest kept its tag.");
    },
  },
  {
    rule: "2.3",
    title: "The manifest can be read back",
    async check(probe) {
      const surface = probe.surface();
      expectFields("An absent manifest", await surface.manifest(), { registered: [], tools: [] });
      const tool = { ...surface.tool, description: AWKWARD_TEXT };
      const { registered, etag } = await surface.register([tool]);
      const manifest = await surface.manifest();
      expectFields("The manifest", manifest, { registered, etag });
      expectFields("The tool", listOf(manifest.tools)[0], tool);
    },
  },
  {
    rule: "2.4",
    title: "An invalid manifest is refused whole",
    async check(probe) {
      const surface = probe.surface();
      await surface.register();
      const good = sampleTool();
      const faults = [
        good,
        { ...sampleTool(), name: undefined },
        sampleTool(`${good.name} with spaces`),
        { ...sampleTool(), parameters: { type: "string" } },
      ];
      for (const bad of faults)
        expectStatus(await surface.post([good, bad]), 400, "invalid_manifest");
      await surface.expectRegistered("after a refused manifest", [surface.tool]);
    },
  },
  {
    rule: "2.5",
    title: "One surface never changes another's manifest",
    async check(probe) {
      const [first, second] = [probe.surface(), probe.surface()];
      await first.register();
      await second.register([first.tool, second.tool]);
      await first.expectRegistered("after another surface joined", [first.tool]);
      await second.leave();
      await first.expectRegistered("after another surface left", [first.tool]);
    },
  },
  {
    rule: "2.6",
    title: "DELETE ends the registration",
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      expectStatus(await surface.request("DELETE", "/tools"), 204);
      await surface.expectRegistered("after DELETE", []);
      await stream.closesWith("left");
      expectStatus(await surface.request("DELETE", "/tools"), 204);
    },
  },
  {
    rule: "2.7",
    title: "A client's schema is never evaluated",
    uncheckable: "A schema that showed it could stall the server.",
  },
];
