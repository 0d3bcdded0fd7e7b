import { createSurfaceServer, surfaceApprover } from "@surfacekit/server";
import { authenticate } from "../runs/setup.ts";

export const server = createSurfaceServer({
  authenticate,
  approval: {
    required: (call) => call.name === "slack.sendMessage",
    approve: surfaceApprover({
      principal: "slack-bot",
      surfaceId: "slack",
      tool: "slack.requestHumanApproval",
    }),
  },
});
