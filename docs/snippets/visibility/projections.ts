import { EventType } from "@ag-ui/core";
import { progress, visibility } from "@surfacekit/server";

export const policy = visibility()
  .projectTool<{ customerId: string }, { tier: string }>("lookup_customer_record", {
    result: ({ result }) => [{ type: EventType.STATE_SNAPSHOT, snapshot: { tier: result.tier } }],
  })
  .projectTool(
    "charge_card",
    progress({ running: "Charging your card", done: "Paid", failed: "Payment failed" }),
  )
  .describeInterrupts(({ name }) => (name === "charge_card" ? "Pay now?" : "Continue?"));
