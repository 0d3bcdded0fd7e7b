import * as z from "zod";

/** Reads a process's settings from the environment, or exits with a list of what to set. */
export function readSettings<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
): z.infer<z.ZodObject<Shape>> {
  const given = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const { success, data, error } = z.object(shape).safeParse(given);
  if (success) return data;

  console.error("Set these in the environment, or in examples/slack/.env (see .env.example):\n");
  for (const [name, schema] of Object.entries(shape)) {
    if (!error.issues.some(({ path }) => path[0] === name)) continue;
    console.error(`  ${name} is ${name in given ? "not valid" : "missing"}: ${schema.description}`);
  }
  process.exit(1);
}

/** What the bot shows the agent server. It is not a Slack token, and is good for nothing else. */
export const BOT_SECRET = z
  .string()
  .min(16)
  .describe("16 or more random characters, the same for the bot and the agent server");
