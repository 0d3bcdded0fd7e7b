import { type AGUIEvent, EventType, type RunAgentInput } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import type { AgentContext } from "@surfacekit/server";
import { streamText, type ToolSet } from "ai";
import { gateTools } from "./gate-tools.ts";
import { toToolSet } from "./surface-tools.ts";
import { toAgUiEvents } from "./to-ag-ui-events.ts";
import { toModelPrompt } from "./to-model-prompt.ts";

type StreamTextOptions = Parameters<typeof streamText<ToolSet>>[0];

/** `streamText`'s options, without those that the run supplies. */
export type AiSdkAgentSettings = Omit<
  StreamTextOptions,
  "prompt" | "messages" | "abortSignal" | "toolApproval"
>;

/** Settings, or a function that makes them for each step of a run. */
export type AiSdkAgentOptions<Data = unknown> =
  | AiSdkAgentSettings
  | ((
      context: AgentContext<Data>,
      input: RunAgentInput,
    ) => AiSdkAgentSettings | Promise<AiSdkAgentSettings>);

const MAX_STEPS = 25;

/**
 * A complete agent for `createSurfaceServer`. The model gets the run's client tools beside `tools`,
 * which are private unless the server's policy exposes them, and which pass its approval gate.
 *
 * @example
 * createSurfaceServer({ authenticate, agent: aiSdkAgent({ model, instructions, tools }) });
 */
export function aiSdkAgent<Data = unknown>(
  options: AiSdkAgentOptions<Data>,
): (input: RunAgentInput, context: AgentContext<Data>) => AsyncGenerator<AGUIEvent, void> {
  if (typeof options !== "function") check(options);

  return async function* (input, context) {
    const settings = typeof options === "function" ? check(await options(context, input)) : options;
    const { system, instructions = system, tools: own = {}, ...rest } = settings;
    // Client tools get no `execute`: the server's run loop pushes their calls or hands them back.
    const tools = {
      ...toToolSet(input.tools.map((tool) => ({ tool }))),
      ...gateTools(own, context),
    };
    const failures: unknown[] = [];

    const result = streamText({
      // The server's onError hook gets the error, so the AI SDK need not log it.
      onError() {},
      stopWhen({ steps }) {
        if (steps.length < MAX_STEPS) return false;
        const message = `The model was still calling tools after ${MAX_STEPS} steps (stopWhen).`;
        failures.push(new SurfaceError("limit_exceeded", message));
        return true;
      },
      ...rest,
      ...toModelPrompt(input, instructions),
      tools,
      abortSignal: context.signal,
    });
    const onError = (error: unknown): string => {
      failures.push(error);
      return "";
    };
    for await (const event of toAgUiEvents(result, { ...input, tools, onError })) {
      const isLast = event.type === EventType.RUN_FINISHED || event.type === EventType.RUN_ERROR;
      if (isLast && failures.length > 0) throw failures[0];
      yield event;
    }
  };
}

function check(settings: AiSdkAgentSettings): AiSdkAgentSettings {
  if (!settings?.model) throw new SurfaceError("invalid_options", "aiSdkAgent needs a model.");
  if (!("toolApproval" in settings && settings.toolApproval)) return settings;
  const message = "In place of toolApproval, use the server's approval.required and approve.";
  throw new SurfaceError("invalid_options", message);
}
