import { expectEqual, expectFields, expectThat, listOf } from "../probe/expect.ts";
import { expectStatus, isStream } from "../probe/link.ts";
import { type Probe, reportOf } from "../probe/probe.ts";
import { callEvents, resultFor, runInput, sampleTool, uniqueName } from "../probe/samples.ts";
import type { Stream } from "../probe/stream.ts";
import { agentNameOf } from "./agent-name.ts";
import type { PendingCall } from "./pending-call.ts";
import type { Rule } from "./rule.ts";

function expectOneRun(run: Stream): void {
  const types = run.events.map(({ type }) => String(type));
  const bounds = types.filter((type) => type.startsWith("RUN_"));
  expectEqual("The run's RUN_ events", bounds, ["RUN_STARTED", "RUN_FINISHED"]);
  expectEqual("The run's first and last events", [types[0], types.at(-1)], bounds);
}

/** A run whose agent has called a registered tool, and the surface that has received the call. */
async function pushedByRun(probe: Probe, args: object): Promise<PendingCall> {
  const surface = probe.surface();
  const stream = await surface.connect();
  const events = callEvents(uniqueName(), await agentNameOf(probe, surface.tool), args);
  const run = await probe.run({ do: "emit", events });
  const call = await stream.nextCall();
  expectFields("The pushed call", call, { name: surface.tool.name, args });
  return { surface, stream, run, id: call.id };
}

export const runs: Rule[] = [
  {
    rule: "8.1",
    title: "A run is an ordinary AG-UI run",
    needs: ["hook"],
    async check(probe) {
      const threadId = uniqueName();
      const run = await probe.run({ do: "echo" }, { threadId });
      await run.end();
      expectThat(isStream(run), "The run's content type is not text/event-stream.");
      expectThat(!run.text.includes("\r"), "The stream has a carriage return.");
      expectOneRun(run);
      expectFields("RUN_STARTED", run.events[0], { threadId });
    },
  },
  {
    rule: "8.2",
    title: "A call to an inline tool goes back to the requester",
    needs: ["hook"],
    async check(probe) {
      const surface = probe.surface();
      const stream = await surface.connect();
      const inline = sampleTool(surface.tool.name);
      const options = { tools: [inline] };
      const events = callEvents(uniqueName(), await agentNameOf(probe, inline, options), {});
      const run = await probe.run({ do: "emit", events }, options);
      await run.end();
      const names = run.events.flatMap(({ toolCallName }) => toolCallName ?? []);
      expectEqual("The tools called in the run's stream", names, [inline.name]);
      await surface.leave();
      await stream.closesWith("left");
    },
  },
  {
    rule: "8.3",
    title: "A call to a registered tool is pushed, and the run goes on",
    needs: ["hook"],
    async check(probe) {
      const { surface, run, id } = await pushedByRun(probe, { text: uniqueName() });
      const content = uniqueName();
      await surface.answer(resultFor(id, content));
      const { messages } = await reportOf(run);
      expectFields("The agent's last message", listOf(messages).at(-1), { role: "tool", content });
      expectOneRun(run);
      const shown = run.events.filter(({ type }) => String(type).startsWith("TOOL_CALL"));
      expectEqual("The call's events in the requester's stream", shown, []);
    },
  },
  {
    rule: "8.4",
    title: "A requester that hangs up cancels the run's calls",
    needs: ["hook"],
    async check(probe) {
      const { stream, run, id } = await pushedByRun(probe, {});
      run.close();
      expectFields("The cancellation", await stream.next("SURFACE_CALL_CANCELLED"), {
        toolCallId: id,
      });
    },
  },
  {
    rule: "8.5",
    title: "A run does not start without the tools that it requires",
    needs: ["hook", "graceMs"],
    async check(probe) {
      const body = runInput({
        conformance: { do: "echo" },
        surfacekit: { requireTools: [uniqueName()] },
      });
      const reply = await probe.link.request("POST", "", { body, extraMs: probe.options.graceMs });
      expectStatus(reply, 503, "surface_unavailable");
    },
  },
];
