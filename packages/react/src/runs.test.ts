import { createElement as h, useEffect } from "react";
import { expect, test, vi } from "vitest";
import { setUp, Tool } from "../test/harness.ts";
import { useRunAgent, type RunResult } from "./index.ts";

const messages = [{ id: "u", role: "user" as const, content: "Hi" }];

/** Calls the first tool, and then repeats its result. */
async function* agent({ threadId, runId, messages, tools }: any): any {
  const { role, content } = messages.at(-1);
  yield { type: "RUN_STARTED", threadId, runId };
  yield role === "tool"
    ? { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: content }
    : { type: "TOOL_CALL_CHUNK", toolCallId: "1", toolCallName: tools[0].name, delta: "{}" };
  yield { type: "RUN_FINISHED", threadId, runId };
}

function RunsOnMount({ onRun }: { onRun: (run: Promise<RunResult>) => void }) {
  const run = useRunAgent();
  useEffect(() => {
    const controller = new AbortController();
    const result = run({ messages, signal: controller.signal });
    result.catch(() => {});
    onRun(result);
    return () => controller.abort();
  }, [run, onRun]);
  return null;
}

test.each([false, true])(
  "a run from the first effect has its siblings' tools (pushed: %s)",
  async (pushed) => {
    const { render } = await setUp({ agent });
    const onRun = vi.fn();
    const execute = vi.fn(() => "A heading");

    render({ pushed }, h(RunsOnMount, { onRun }), h(Tool, { name: "page.read", execute }));

    expect((await onRun.mock.lastCall![0]).messages.at(-1).content).toBe("A heading");
    expect(execute).toHaveBeenCalledOnce();
  },
);

test("a run goes on when its tab is hidden", async () => {
  const { render, shows, setVisibility } = await setUp({ agent });
  const onRun = vi.fn();
  async function execute() {
    await shows("connected");
    setVisibility("hidden");
    await shows("idle");
    return "Still here";
  }

  render({ pushed: "visible" }, h(RunsOnMount, { onRun }), h(Tool, { name: "a", execute }));

  expect((await onRun.mock.lastCall![0]).messages.at(-1).content).toBe("Still here");
});
