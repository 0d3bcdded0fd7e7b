import { expectEqual, expectFields, expectThat, quote } from "../probe/expect.ts";
import { expectStatus } from "../probe/link.ts";
import { sampleTool } from "../probe/samples.ts";
import type { Rule } from "./rule.ts";

const bytes = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

export const requests: Rule[] = [
  {
    rule: "1.1",
    title: "Every route needs credentials",
    needs: ["headers"],
    async check(probe) {
      const stranger = probe.surface().as({ credentials: {} });
      const replies = [
        await stranger.request("GET", "/tools"),
        await stranger.post([stranger.tool]),
        await stranger.request("GET", "/events"),
        await stranger.request("POST", "/results", { body: { results: [] } }),
        // Not a valid input, so that even an open server runs nothing.
        await stranger.request("POST", "", { body: [] }),
        await stranger.request("DELETE", "/tools"),
      ];
      for (const reply of replies) expectStatus(reply, 401);
    },
  },
  {
    rule: "1.2",
    title: "Principals are kept apart",
    needs: ["otherHeaders"],
    async check(probe) {
      const credentials = probe.options.otherHeaders;
      const watcher = await probe.watch({ credentials });
      const surface = probe.surface();
      const stream = await surface.connect();
      const namesake = surface.successor().as({ credentials });
      await namesake.expectRegistered("for another principal", []);

      await namesake.connect({ tools: [sampleTool()] });
      await watcher.nextAbout(surface.id, "SURFACE_CONNECTED");
      const isUnseen = !watcher.text.includes(surface.tool.name);
      expectThat(isUnseen, "A watcher was told of another principal's surface.");
      await namesake.leave();
      await surface.expectRegistered("after another principal used the id", [surface.tool]);
      await surface.leave();
      await stream.closesWith("left");
    },
  },
  {
    rule: "1.3",
    title: "A refusal is a problem document",
    async check(probe) {
      const reply = await probe.surface().request("POST", "/tools", { body: bytes("{") });
      const { status, headers, body } = reply;
      const type = headers.get("content-type")?.split(";")[0];
      expectEqual("The content type of a refusal", type, "application/problem+json");
      expectFields("The problem document", body, { status });
      for (const field of ["title", "detail", "code"]) {
        expectThat(typeof body[field] === "string", `${quote(body)} has no ${field}.`);
      }
    },
  },
  {
    rule: "1.4",
    title: "Bodies are JSON, whatever their content type",
    async check(probe) {
      const surface = probe.surface();
      const body = bytes(JSON.stringify({ tools: [surface.tool] }));
      expectStatus(await surface.request("POST", "/tools", { body }), 200);
      const headers = { "content-type": "text/plain;charset=UTF-8" };
      expectStatus(await surface.request("POST", "/tools", { body, headers }), 200);
      const broken = await surface.request("POST", "/tools", { body: body.slice(0, -1) });
      expectStatus(broken, 400, "invalid_json");
    },
  },
  {
    rule: "1.5",
    title: "Unknown fields are accepted",
    async check(probe) {
      const surface = probe.surface();
      const body = { tools: [{ ...surface.tool, metadata: { later: 1 } }], later: 1 };
      expectStatus(await surface.request("POST", "/tools", { body }), 200);
    },
  },
  {
    rule: "1.6",
    level: "SHOULD",
    title: "A byte order mark and null fields are accepted",
    async check(probe) {
      const surface = probe.surface();
      const tools = [{ ...surface.tool, metadata: null }];
      const body = bytes(`\uFEFF${JSON.stringify({ tools })}\r\n`);
      expectStatus(await surface.request("POST", "/tools", { body }), 200);
    },
  },
  {
    rule: "1.7",
    title: "Pages of other origins are refused",
    async check(probe) {
      const surface = probe.surface();
      const headers = { origin: "https://conformance.invalid", "sec-fetch-site": "cross-site" };
      expectStatus(await surface.post([surface.tool], headers), 403, "origin_not_allowed");
      expectStatus(await surface.request("GET", "/events", { headers }), 403, "origin_not_allowed");
      await surface.expectRegistered("by another origin", []);
    },
  },
  {
    rule: "1.8",
    title: "The surface id defaults to `default`",
    uncheckable: "A real surface may have that id.",
  },
  {
    rule: "1.9",
    title: "Past a limit, the refusal names it",
    uncheckable: "Each server sets its own limits.",
  },
];
