import { omitOptionalNulls, type RunAgentInput } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import { type RunExtension, SurfaceError } from "@surfacekit/core";
import { InlineToolSchema, RunExtensionSchema } from "@surfacekit/core/schemas";
import * as z from "zod";
import { isRecord, withoutNulls } from "../json.ts";
import type { Limits } from "../settings.ts";
import { faultOf } from "../validate.ts";
import { parseTools } from "./parse-tools.ts";

export interface ParsedRun {
  /** Without `forwardedProps.surfacekit`. */
  readonly input: RunAgentInput;
  readonly extension: RunExtension;
}

/** Unknown fields pass to the agent, and are copied at each step on the way. */
const MAX_FIELDS = 256;
const CompiledInput = z.compile(RunAgentInputSchema);

export function parseRun(body: unknown, limits: Limits): ParsedRun {
  if (!isRecord(body)) throw invalid("it must be an object");
  if (Object.keys(body).length > MAX_FIELDS) throw invalid("it has too many fields");
  const given = withoutNulls(omitOptionalNulls(body, "RunAgentInput")) as Record<string, unknown>;
  const { tools = [], context = [], forwardedProps } = given;
  if (!Array.isArray(tools)) throw invalid("input.tools: expected array");

  const candidate = { ...given, tools: parseTools(tools, InlineToolSchema, limits), context };
  const fault = faultOf(CompiledInput, candidate, "input");
  if (fault) throw invalid(fault);
  const input = candidate as RunAgentInput;
  if (!isRecord(forwardedProps) || !("surfacekit" in forwardedProps))
    return { input, extension: {} };

  const { surfacekit, ...own } = forwardedProps;
  const extension = withoutNulls(surfacekit ?? {});
  const extensionFault = faultOf(RunExtensionSchema, extension, "input.forwardedProps.surfacekit");
  if (extensionFault) throw invalid(extensionFault);
  return { input: { ...input, forwardedProps: own }, extension: extension as RunExtension };
}

function invalid(fault: string): SurfaceError {
  return new SurfaceError("invalid_request", `The body is not a RunAgentInput: ${fault}.`);
}
