import { expectEqual, expectFields } from "../probe/expect.ts";
import { expectStatus } from "../probe/link.ts";
import { reportOf } from "../probe/probe.ts";
import { AWKWARD_TEXT, resultFor, uniqueName } from "../probe/samples.ts";
import { pendingCall } from "./pending-call.ts";
import { BINDS_CLIENTS, type Rule } from "./rule.ts";

export const results: Rule[] = [
  {
    rule: "6.1",
    title: "Results for no pending call are listed as unknown",
    async check(probe) {
      const surface = probe.surface();
      await surface.connect();
      const id = uniqueName();
      expectEqual("unknown", await surface.answer(resultFor(id)), [id]);
      expectEqual("unknown, for no results", await surface.answer(), []);
    },
  },
  {
    rule: "6.2",
    title: "Each result of a batch reaches its caller",
    needs: ["hook"],
    async check(probe) {
      const { surface, stream, run, id } = await pendingCall(probe);
      const second = await probe.call(surface);
      const stray = uniqueName();
      const batch = [
        resultFor((await stream.nextCall()).id),
        resultFor(stray),
        resultFor(id, AWKWARD_TEXT),
      ];
      expectEqual("unknown", await surface.answer(...batch), [stray]);
      expectFields("The first outcome", await reportOf(run), { content: AWKWARD_TEXT });
      expectFields("The second outcome", await reportOf(second), { content: "done" });
    },
  },
  {
    rule: "6.3",
    title: "The first result wins",
    needs: ["hook"],
    async check(probe) {
      const { surface, run, id } = await pendingCall(probe);
      await surface.answer(resultFor(id, "first"), resultFor(id, "second"));
      expectEqual("unknown, for a repeat", await surface.answer(resultFor(id, "third")), [id]);
      expectFields("The outcome", await reportOf(run), { content: "first" });
    },
  },
  {
    rule: "6.4",
    title: "Only its own surface can answer a call",
    needs: ["hook"],
    async check(probe) {
      const { surface, run, id } = await pendingCall(probe);
      const credentials = probe.options.otherHeaders;
      const strangers = [probe.surface(), ...(credentials ? [surface.as({ credentials })] : [])];
      for (const stranger of strangers) {
        await stranger.connect();
        expectEqual("unknown, for a stranger", await stranger.answer(resultFor(id, "forged")), [
          id,
        ]);
      }
      await surface.answer(resultFor(id));
      expectFields("The outcome", await reportOf(run), { content: "done" });
    },
  },
  {
    rule: "6.5",
    title: "A result with an error fails the call",
    needs: ["hook"],
    async check(probe) {
      const refusal = { code: "invalid_arguments", mayHaveRun: false };
      const cases = [
        [undefined, { code: "tool_failed", mayHaveRun: true }],
        [{ surfacekit: refusal }, refusal],
      ] as const;
      for (const [metadata, outcome] of cases) {
        const { surface, run, id } = await pendingCall(probe);
        await surface.answer({ ...resultFor(id, "No."), error: "No.", metadata });
        expectFields("The outcome", await reportOf(run), outcome);
      }
    },
  },
  {
    rule: "6.6",
    title: "A malformed result is refused, and the others count",
    needs: ["hook"],
    async check(probe) {
      const { surface, run, id } = await pendingCall(probe);
      const body = { results: [{ role: "tool" }, resultFor(id)] };
      expectStatus(await surface.request("POST", "/results", { body }), 400, "invalid_request");
      expectFields("The outcome", await reportOf(run), { content: "done" });
    },
  },
  { rule: "6.7", title: "A client keeps a result until it is taken", uncheckable: BINDS_CLIENTS },
];
