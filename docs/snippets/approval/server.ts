import { createSurfaceServer, surfaceApprover } from "@surfacekit/server";
import { authenticate } from "../your-app.ts";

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
