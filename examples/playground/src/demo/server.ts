import type { AGUIEvent } from "@ag-ui/core";
import {
  createSurfaceServer,
  type ServerEvent,
  surfaceApprover,
  type SurfaceServer,
} from "@surfacekit/server";
import * as z from "zod";
import { supportAgent } from "./agent.ts";
import { policies, type PolicyName } from "./policies.ts";

export const PRINCIPAL = "demo";

/** What the demo changes and watches. It outlives a restart of the server. */
export interface Controls {
  policy: PolicyName;
  /** What the agent emitted in its latest run, private events included. */
  emitted: AGUIEvent[];
  readonly listeners: Set<(event: ServerEvent) => void>;
}

const FromPage = z.object({ page: z.string() });

export function createDemoServer(controls: Controls): SurfaceServer {
  return createSurfaceServer({
    // Only this machine can reach the demo. A real server checks a token or a cookie here.
    authenticate: () => PRINCIPAL,
    async *agent(input) {
      const emitted: AGUIEvent[] = (controls.emitted = []);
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
