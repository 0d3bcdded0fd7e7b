// What the application behind each agent does. Every CANARY is a value that must stay private.
import * as z from "zod";

export const webSearch = {
  name: "web_search",
  description: "Search the web",
  schema: z.object({ query: z.string() }),
  run: async ({ query }: { query: string }) => `No news about "${query}"`,
};

export const lookupCustomer = {
  name: "lookup_customer_record",
  description: "Read a customer's record. CANARY_DESCRIPTION",
  schema: z.object({ customerId: z.string() }),
  run: async ({ customerId }: { customerId: string }) => {
    if (customerId === "CANARY_GONE") throw new Error("The database said CANARY_ERROR");
    return { tier: "gold", note: "CANARY_RESULT" };
  },
};

export const issueRefund = {
  name: "issue_refund",
  description: "Pay an order back. CANARY_DESCRIPTION",
  schema: z.object({ orderId: z.string() }),
  run: async () => ({ receipt: "CANARY_RECEIPT" }),
};

/** Stands in for a session lookup: the bearer token is the user's id. */
export function userOf(request: Request): string | null {
  return request.headers.get("authorization")?.replace("Bearer ", "") ?? null;
}
