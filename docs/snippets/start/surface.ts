import { createSurface, defineTool } from "@surfacekit/client";
import * as z from "zod";

const surface = createSurface({
  url: "http://127.0.0.1:3000/ag-ui",
  headers: { authorization: "Bearer dev" },
  onStatus: ({ state }) => console.log(state),
  tools: [
    defineTool({
      name: "greet",
      description: "Greet someone in this terminal",
      parameters: z.object({ name: z.string() }),
      execute({ name }) {
        console.log(`Hello, ${name}!`);
        return `Greeted ${name}`;
      },
    }),
  ],
});
await surface.connect();
