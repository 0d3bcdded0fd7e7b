// `tsc` checks these: at run time the type assertions do nothing.
import { expectTypeOf, test } from "vitest";
import type { ApprovalDecision, BindOptions, CallOptions, RunOptions } from "../index.ts";

interface SlackCaller {
  user: string;
}

test("a value typed by an interface is accepted as a caller, and as edited arguments", () => {
  expectTypeOf<SlackCaller>().toExtend<CallOptions["caller"]>();
  expectTypeOf<SlackCaller>().toExtend<RunOptions["caller"]>();
  expectTypeOf<SlackCaller>().toExtend<BindOptions["caller"]>();
  expectTypeOf<SlackCaller>().toExtend<ApprovalDecision["editedArgs"]>();
});
