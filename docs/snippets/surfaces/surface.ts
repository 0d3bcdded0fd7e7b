import { createSurface, defineTool } from "@surfacekit/client";
import * as z from "zod";

export const notify = defineTool({
  name: "desktop.notify",
  description: "Show the user a notification",
  parameters: z.object({ text: z.string() }),
  execute: ({ text }) => {
    console.log(text);
    return "Shown";
  },
});

export const surface = createSurface({
  url: "http://127.0.0.1:3000/ag-ui",
  id: "desktop",
  headers: { authorization: `Bearer ${process.env.SURFACE_TOKEN}` },
  tools: [notify],
});

await surface.connect();
