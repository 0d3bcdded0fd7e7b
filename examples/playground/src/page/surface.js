// The page is a surface too: the same client as the bot's, with tools that change the page.
import { createSurface, defineApprovalTool, defineTool } from "@surfacekit/client";
import * as z from "zod";
import { state, update } from "./state.ts";
const showBanner = defineTool({
  name: "page.showBanner",
  description: "Show a banner on this page",
  parameters: z.object({ text: z.string().meta({ examples: ["Pushed by the agent"] }) }),
  execute({ text }) {
    update({ banner: text });
    return { shown: true };
  },
});
const approve = defineApprovalTool({
  name: "page.approve",
  description: "Ask the person at this page",
  async execute(request, { signal }) {
    const approved = await new Promise((decide) => {
      signal.addEventListener("abort", () => decide(false));
      state.approvals.set(request, decide);
      update();
    });
    state.approvals.delete(request);
    update();
    return approved;
  },
});
export const surface = createSurface({
  url: "/ag-ui",
  id: `page-${crypto.randomUUID().slice(0, 4)}`,
  tools: [showBanner, approve],
  onStatus: ({ state: status }) => update({ status }),
});
