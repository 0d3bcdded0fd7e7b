import { createSurfaceServer } from "@surfacekit/server";
import { userOf } from "../your-app.ts";

export const server = createSurfaceServer({
  async authenticate(request) {
    const user = await userOf(request);
    return user && { principal: user.id, data: user };
  },
  approval: {
    required: ({ name }) => name.startsWith("admin."),
    approve: ({ data }) => data.isAdmin || { approved: false, reason: "it is for admins only" },
  },
});
