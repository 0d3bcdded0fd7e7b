// What every contender is given to do.
import * as z from "zod";

export const TOKEN = "Bearer bench";
export const TIMEOUT_MS = 60_000;

export const Arguments = z.object({ sequence: z.number(), channel: z.string(), text: z.string() });
export const Result = z.object({ sequence: z.number(), text: z.string() });
export type Arguments = z.infer<typeof Arguments>;
export type Result = z.infer<typeof Result>;
export type Handler = (args: Arguments) => Result;

export interface ToolSpec {
  name: string;
  description: string;
}

/** The tool that is called. */
export const CALLED = "tool_0";

/** With a `variant`, no two surfaces' manifests are equal. */
export function toolSpecs(count: number, variant = ""): ToolSpec[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `tool_${index}`,
    description: `Posts a message to a channel of workspace ${index}${variant}, and returns its id.`,
  }));
}

const SENTENCE = 'The build "main" passed in 42 s, and the café is open until six.\n';

/** Prose with what JSON escapes and what UTF-8 widens. */
export function prose(bytes: number): string {
  const times = bytes / Buffer.byteLength(JSON.stringify(SENTENCE).slice(1, -1));
  return SENTENCE.repeat(Math.ceil(times)).slice(0, times * SENTENCE.length);
}

/** Makes arguments whose JSON takes at most `bytes`, and little less. */
export function argumentsOf(bytes: number): (sequence: number) => Arguments {
  const text = prose(bytes - 56);
  return (sequence) => ({ sequence, channel: "general", text });
}
