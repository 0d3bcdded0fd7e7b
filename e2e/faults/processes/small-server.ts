// A server with default limits, for a test to run under a small heap.
import { EventType } from "@ag-ui/core";
import { createSurfaceServer } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { listen } from "test-support/listen";

const server = createSurfaceServer({
  authenticate: () => "bot",
  async *agent({ threadId, runId }) {
    yield { type: EventType.RUN_STARTED, threadId, runId };
    yield { type: EventType.RUN_FINISHED, threadId, runId };
  },
});
process.stdin.resume().on("end", () => process.exit());
console.log((await listen(toNodeHandler(server))).port);
