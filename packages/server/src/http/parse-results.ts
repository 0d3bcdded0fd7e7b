import type { ToolMessage } from "@ag-ui/core";
import { ResultSchema } from "@surfacekit/core/schemas";
import * as z from "zod";
import { boundResult } from "../calls/failures.ts";
import { withoutNulls } from "../json.ts";
import type { Limits } from "../settings.ts";
import { faultOf } from "../validate.ts";
import { listIn, parseBody } from "./body.ts";

export interface ParsedResults {
  readonly results: ToolMessage[];
  /** What is wrong with the first entry that is not a result. The others count all the same. */
  readonly fault: string | undefined;
}

const CompiledResult = z.compile(ResultSchema);
const isResult = (value: unknown): value is ToolMessage => z.validate(CompiledResult, value);

export function parseResults(text: string, limits: Limits): ParsedResults {
  // A character takes at most three bytes, so in a short batch no result needs measuring.
  const short = text.length * 3 <= limits.resultBytes;
  const bound = (result: ToolMessage): ToolMessage =>
    short ? result : boundResult(result, limits);
  const results: ToolMessage[] = [];
  let fault: string | undefined;
  listIn(parseBody(text), "results", "invalid_request").forEach((entry, index) => {
    // Rejecting takes longer than accepting, so what cannot answer any call is not looked at twice.
    if (fault && !(entry instanceof Object && "toolCallId" in entry)) return;
    if (isResult(entry)) return void results.push(bound(entry));
    const cleaned = withoutNulls(entry);
    if (isResult(cleaned)) results.push(bound(cleaned));
    else fault ??= faultOf(ResultSchema, cleaned, `results[${index}]`);
  });
  return { results, fault };
}
