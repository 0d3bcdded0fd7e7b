import { aiSdkAgent } from "@surfacekit/ai-sdk";
import { createSurfaceServer } from "@surfacekit/server";
import { tool } from "ai";
import * as z from "zod";
import { authenticate, findCustomer, model } from "../your-app.ts";

export const server = createSurfaceServer({
  authenticate,
  agent: aiSdkAgent({
    model,
    instructions: "You are a support agent.",
    tools: {
      lookup_customer_record: tool({
        description: "Find a customer by email",
        inputSchema: z.object({ email: z.email() }),
        execute: ({ email }) => findCustomer(email),
      }),
    },
  }),
});
