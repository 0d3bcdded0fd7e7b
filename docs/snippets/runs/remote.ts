import { HttpAgent } from "@ag-ui/client";
import { createSurfaceServer } from "@surfacekit/server";
import { userOf } from "../your-app.ts";

export const server = createSurfaceServer({
  async authenticate(request) {
    const user = await userOf(request);
    return user && { principal: user.id, useToolsOf: ["slack-bot"], data: user };
  },
  agent: (_input, { data }) =>
    new HttpAgent({
      url: "http://127.0.0.1:8000/agent",
      headers: { authorization: `Bearer ${data.token}` },
    }),
});
