import { aiSdkAgent } from "@surfacekit/ai-sdk";
import { createSurfaceServer } from "@surfacekit/server";
import { model, userOf } from "../your-app.ts";

export const server = createSurfaceServer({
  async authenticate(request: Request) {
    const user = await userOf(request);
    return user && { principal: user.id, data: user };
  },
  agent: aiSdkAgent(({ data }) => ({
    model,
    instructions: data.isAdmin ? "You assist an administrator." : "You assist a customer.",
  })),
});
