// Tells the story, and then, in a terminal or with --serve, goes on to serve the playground.
import { parseArgs } from "node:util";
import * as z from "zod";
import { tellStory } from "./story/story.ts";
import { heading } from "./story/terminal.ts";

const { values } = parseArgs({ options: { serve: { type: "boolean" } } });
const port = z.coerce
  .number()
  .int()
  .min(0)
  .max(65_535)
  .safeParse(process.env.PORT ?? 0);
if (!port.success) {
  console.error("PORT must be a whole number up to 65535.");
  process.exit(2);
}

const stage = await tellStory(port.data);
if (values.serve ?? process.stdout.isTTY) {
  heading(`The playground is at ${stage.origin} until you press Ctrl+C.`);
} else {
  await stage.stop();
  heading("In a terminal, or with `npm start -- --serve`, a playground follows.");
}
