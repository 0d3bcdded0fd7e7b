import { EventType, type RunAgentInput } from "@ag-ui/core";
import { conformanceAgent, PUBLIC_TOOL } from "@surfacekit/conformance";
import {
  type AgentFunction,
  agentToolName,
  createSurfaceServer,
  type SurfaceServer,
  type SurfaceServerOptions,
  visibility,
} from "@surfacekit/server";

export const SECRET = "secret-7f3a";

/** Calls one private tool and one public one. */
async function* supportAgent({ threadId, runId }: RunAgentInput) {
  yield { type: EventType.RUN_STARTED, threadId, runId };
  for (const [toolCallName, value] of [
    [`lookup_${SECRET}`, SECRET],
    ["web_search", "public"],
  ]) {
    const toolCallId = `call-${value}`;
    yield { type: EventType.TOOL_CALL_START, toolCallId, toolCallName };
    yield { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: JSON.stringify({ value }) };
    yield { type: EventType.TOOL_CALL_END, toolCallId };
    yield { type: EventType.TOOL_CALL_RESULT, toolCallId, messageId: `m-${value}`, content: value };
  }
  yield { type: EventType.TEXT_MESSAGE_CHUNK, messageId: "reply", delta: "All done" };
  yield { type: EventType.RUN_FINISHED, threadId, runId };
}

/** Calls the surface's tool `wait`. */
async function* waitingAgent({ threadId, runId }: RunAgentInput) {
  yield { type: EventType.RUN_STARTED, threadId, runId };
  yield { type: EventType.TOOL_CALL_CHUNK, toolCallId: "c", toolCallName: agentToolName("wait") };
  yield { type: EventType.RUN_FINISHED, threadId, runId };
}

const AGENTS_BY_THREAD = new Map<string, AgentFunction>([
  ["support", supportAgent],
  ["wait", waitingAgent],
]);

/** The server that every host mounts. The bearer token is the principal. */
export function createTestServer(options: Partial<SurfaceServerOptions> = {}) {
  const hook = conformanceAgent((principal) => server.for(principal));
  const server: SurfaceServer = createSurfaceServer({
    authenticate: (request) => request.headers.get("authorization")?.replace("Bearer ", ""),
    agent: (input, context) => (AGENTS_BY_THREAD.get(input.threadId) ?? hook)(input, context),
    visibility: visibility().exposeTool("web_search").exposeTool(PUBLIC_TOOL),
    allowedOrigins: ["https://allowed.example"],
    timing: { heartbeatMs: 1000 },
    // The conformance agent fails on purpose.
    onError: (error, { source }) => source === "agent" || console.error(error),
    ...options,
  });
  return server;
}
