import { createSurface, defineTool } from "@surfacekit/client";
import * as z from "zod";

const surface = createSurface({
  url: "http://127.0.0.1:3000/ag-ui",
  headers: { authorization: `Bearer ${process.env.TOKEN}` },
  tools: [
    defineTool({
      name: "terminal.print",
      description: "Print a line in the operator's terminal",
      parameters: z.object({ text: z.string() }),
      execute: ({ text }) => console.log(text),
    }),
  ],
});

await surface.connect();
