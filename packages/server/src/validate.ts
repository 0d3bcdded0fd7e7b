import * as z from "zod";

/** One issue names the cause; a million, from a million bad elements, would exhaust the heap. */
const FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** What is wrong with a value, as "path: reason", or nothing. The value is left as it is. */
export function faultOf(schema: z.ZodType, value: unknown, root: string): string | undefined {
  if (z.validate(schema, value)) return undefined;
  const [issue] = schema.safeParse(value, FIRST_ISSUE).error?.issues ?? [];
  const steps = (issue?.path ?? []).map((key) =>
    typeof key === "number" ? `[${key}]` : `.${String(key)}`,
  );
  const path = clip(root + steps.join(""));
  return `${path}: ${(issue && choicesOf(issue)) ?? issue?.message}`;
}

/** Zod says no more than "Invalid input" of a value that fits no member of a union. */
function choicesOf(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code !== "invalid_union" || issue.message !== "Invalid input") return undefined;
  const reasons = issue.errors.flatMap(([first]) => {
    if (!first) return [];
    return first.path.length > 0 ? `at ${first.path.join(".")}: ${first.message}` : first.message;
  });
  return clip(reasons.join("; or ").replaceAll("Invalid input: ", ""));
}

/** Shortens a client's text for an error message. */
export function clip(text: string): string {
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}
