import { createSurfaceServer, surfaceApprover } from "@surfacekit/server";
import * as z from "zod";
import { supportAgent } from "./agent.ts";
import { policies } from "./policies.ts";
export const PRINCIPAL = "demo";
const FromPage = z.object({ page: z.string() });
export function createDemoServer(controls) {
  return createSurfaceServer({
    // Only this machine can reach the demo. A real server checks a token or a cookie here.
    authenticate: () => PRINCIPAL,
    async *agent(input) {
      const emitted = (controls.emitted = []);
      for await (const event of supportAgent(input)) {
        emitted.push(event);
        yield event;
      }
    },
    visibility: () => policies[controls.policy],
    approval: {
      // The page that pushed a call is the one to be asked about it.
      approve(call, context) {
        const surfaceId = FromPage.parse(call.caller).page;
        const ask = surfaceApprover({ principal: PRINCIPAL, surfaceId, tool: "page.approve" });
        return ask(call, context);
      },
    },
    onEvent: (event) => controls.listeners.forEach((listener) => listener(event)),
  });
}
