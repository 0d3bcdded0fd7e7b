import { defineApprovalTool } from "@surfacekit/client";
import { askInSlack } from "../your-app.ts";

export const requestApproval = defineApprovalTool({
  name: "slack.requestHumanApproval",
  async execute({ name, args }, { signal }) {
    const { yes, user } = await askInSlack(`Run ${name} with ${JSON.stringify(args)}?`, signal);
    return { approved: yes, by: user };
  },
});
