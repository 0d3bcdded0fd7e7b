// `tsc` checks these: at run time the type assertions do nothing.
import { expect, expectTypeOf, test } from "vitest";
import {
  type ApprovalDecision,
  type BindOptions,
  type CallOptions,
  createSurfaceServer,
} from "../index.ts";

interface SlackCaller {
  user: string;
}

test("a value typed by an interface is accepted as a caller, and as edited arguments", async () => {
  expectTypeOf<SlackCaller>().toExtend<CallOptions["caller"]>();
  expectTypeOf<SlackCaller>().toExtend<BindOptions["caller"]>();
  expectTypeOf<SlackCaller>().toExtend<ApprovalDecision["editedArgs"]>();

  const server = createSurfaceServer({
    authenticate: () => null,
    async *agent(_input, { caller }) {
      yield { type: "RUN_FINISHED", result: caller };
    },
  });
  const caller: SlackCaller = { user: "U1" };
  expect((await server.for("bot").run({ messages: [], caller })).result).toEqual(caller);
  await server.close();
});
