import { createSurface, defineTool } from "@surfacekit/client";
import * as z from "zod";

const notify = defineTool({
  name: "notify",
  description: "Show a desktop notification",
  parameters: z.object({ text: z.string() }),
  // Runs here, with this client's state and secrets.
  execute: ({ text }) => {
    new Notification(text);
    return "shown";
  },
});

const surface = createSurface({ url: "/ag-ui", tools: [notify] });

await surface.connect();
