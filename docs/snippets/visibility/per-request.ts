import { createSurfaceServer, visibility } from "@surfacekit/server";

declare function sessionOf(request: Request): Promise<{ userId: string; isStaff: boolean } | null>;

const customers = visibility().exposeTool("web_search");
const staff = customers.exposeTool("lookup_customer_record");

export const server = createSurfaceServer({
  async authenticate(request) {
    const session = await sessionOf(request);
    return session && { principal: session.userId, data: session };
  },
  visibility: ({ data }) => (data.isStaff ? staff : customers),
});
