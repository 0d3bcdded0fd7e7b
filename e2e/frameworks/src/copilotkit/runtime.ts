import { CopilotRuntime, createCopilotRuntimeHandler } from "@copilotkit/runtime/v2";
import { memoryStore, visibility } from "@surfacekit/server";
import { visibilityMiddleware } from "@surfacekit/server/middleware";
import { userOf } from "../shop.ts";
import { supportAgent } from "./agent.ts";

// Private history lives here between turns. With several instances, use redisStore.
const store = memoryStore();
const policy = visibility().exposeTool("web_search").describeInterrupts("Approve the refund?");

function signedIn(request: Request): string {
  const user = userOf(request);
  if (!user) throw new Response("Sign in first.", { status: 401 });
  return user;
}

const runtime = new CopilotRuntime({
  identifyUser: (request) => ({ id: signedIn(request), name: "Customer" }),
  agents({ request }) {
    const support = supportAgent();
    support.use(visibilityMiddleware({ store, principal: signedIn(request), visibility: policy }));
    return { support };
  },
});

export const handler = createCopilotRuntimeHandler({
  runtime,
  basePath: "/copilotkit",
  hooks: { onRequest: ({ request }) => void signedIn(request) },
});
