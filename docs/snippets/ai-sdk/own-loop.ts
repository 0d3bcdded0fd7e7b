import { surfaceTools, toAgUiEvents, toModelPrompt } from "@surfacekit/ai-sdk";
import { createSurfaceServer, type SurfaceServer } from "@surfacekit/server";
import { isStepCount, streamText } from "ai";
import { authenticate, model } from "../your-app.ts";

export const server: SurfaceServer = createSurfaceServer({
  authenticate,
  async agent(input, { principal, caller, signal }) {
    const tools = await surfaceTools(server.for(principal), { input, caller, signal });
    const result = streamText({
      model,
      ...toModelPrompt(input, "You are a support agent."),
      tools,
      stopWhen: isStepCount(10),
      abortSignal: signal,
    });
    return toAgUiEvents(result, { ...input, tools });
  },
});
