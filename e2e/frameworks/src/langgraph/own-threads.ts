import type { MiddlewareFunction } from "@ag-ui/client";
import { v5 as uuid } from "@langchain/core/utils/uuid";
import { map } from "rxjs";

// Any fixed UUID.
const NAMESPACE = "6f1d1c0e-3b0a-4c55-9a57-0d3c8e2b7a41";

/** Gives a principal thread ids of its own. The client still sees the one that it chose. */
export function ownThreads(principal: string): MiddlewareFunction {
  return ({ threadId, ...input }, next) =>
    next
      .run({ ...input, threadId: uuid(JSON.stringify([principal, threadId]), NAMESPACE) })
      .pipe(map((event) => ("threadId" in event ? { ...event, threadId } : event)));
}
