import { AbstractAgent } from "@ag-ui/client";
import type { RunAgentInput } from "@ag-ui/core";
import { concat, from, NEVER, type Observable, throwError } from "rxjs";
import { expect, test, vi } from "vitest";
import { say } from "../../test/agents.ts";
import {
  exposingSearch,
  filtered,
  markersIn,
  privateCall,
  privateResult,
  user,
} from "../../test/visibility.ts";
import { memoryStore } from "../index.ts";
import { visibilityMiddleware } from "../middleware.ts";

const ids = { threadId: "t1", runId: "r1" };
const begun = [
  { type: "RUN_STARTED", ...ids },
  ...privateCall(),
  privateResult,
  ...say("Done", "m2"),
];
const finished = from([{ type: "RUN_FINISHED", ...ids }]);
const remembered = ["u1", "call_priv_1", "r-call_priv_1", "m2", "u2"];

function behindMiddleware(ending: Observable<any>, store = memoryStore()) {
  const seen = { inputs: [] as RunAgentInput[], events: [] as any[], errors: [] as any[] };
  class Scripted extends AbstractAgent {
    run(input: RunAgentInput) {
      return seen.inputs.push(input) === 1
        ? concat(from(begun), ending)
        : concat(from([begun[0]]), finished);
    }
  }
  const agent = new Scripted({ threadId: "t1", initialMessages: [user("u1")] });
  const onError = (error: unknown) => seen.errors.push(error);
  agent.use(
    visibilityMiddleware({
      store,
      principal: async () => "ada",
      visibility: exposingSearch,
      onError,
    }),
  );
  const run = (parameters = {}) =>
    agent
      .runAgent(parameters, { onEvent: ({ event }) => void seen.events.push(event) })
      .catch(() => {});
  return { ...seen, agent, run };
}

test("the middleware filters a run, and restores it in the next", async () => {
  const { agent, run, events, inputs } = behindMiddleware(finished);
  await run();
  agent.addMessage(user("u2"));
  await run();
  expect(markersIn(events)).toEqual([]);
  expect(inputs[1].messages.map(({ id }) => id)).toEqual(remembered);
});

test("the middleware shares its threads with a server on the same store", async () => {
  const store = memoryStore();
  const { agent, run } = behindMiddleware(finished, store);
  await run();
  const { turn, given } = filtered({ store }, [...agent.messages, user("u2")]);
  await turn([]);
  expect(given().map(({ id }) => id)).toEqual(remembered);
});

test("the middleware keeps a thrown error's text on the server", async () => {
  const { run, events, errors } = behindMiddleware(throwError(() => new Error("CANARY")));
  await run();
  expect(markersIn(events)).toEqual([]);
  expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", code: "agent_failed" });
  expect(errors).toMatchObject([{ message: "CANARY" }]);
});

test("the middleware commits a run that its client leaves", async () => {
  const store = memoryStore();
  const save = vi.spyOn(store.history, "save");
  const { agent, run } = behindMiddleware(NEVER, store);
  void run();
  await vi.waitFor(() => expect(agent.messages).toHaveLength(2), { timeout: 20_000 });
  await agent.detachActiveRun();
  await vi.waitFor(() => expect(save).toHaveBeenCalledOnce(), { timeout: 20_000 });
});

test("the middleware ends a run on a lost thread with thread_lost", async () => {
  const { run, events, inputs } = behindMiddleware(finished);
  await run({ resume: [{ interruptId: "surfacekit-interrupt-0", status: "resolved" }] });
  expect(events).toMatchObject([{ type: "RUN_ERROR", code: "thread_lost" }]);
  expect(inputs).toEqual([]);
});
