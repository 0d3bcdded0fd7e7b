import { PREFIX } from "../hook/commands.ts";

export interface SampleTool {
  name: string;
  description: string;
  parameters: object;
}

/** Text that a careless server splits, escapes twice or decodes wrongly. */
export const AWKWARD_TEXT = 'é 語 🙂 "quoted" \\ \r\n\ndata: {}\n\n\u2028';

/** A name that no real surface, tool or thread has. */
export function uniqueName(): string {
  return `${PREFIX}_${crypto.randomUUID().replaceAll("-", "").slice(-12)}`;
}

export function sampleTool(name = `${uniqueName()}.check`): SampleTool {
  return {
    name,
    // A server may rename a tool for its agent, so checks recognise one by its description.
    description: `Part of a conformance check (${uniqueName()}). Do not call it.`,
    parameters: { type: "object", properties: { text: { type: "string" } } },
  };
}

export function userMessage(): object {
  return { id: uniqueName(), role: "user", content: "Check." };
}

export interface RunOptions {
  threadId?: string;
  /** Default: one user message. */
  messages?: object[];
  tools?: object[];
}

export function runInput(
  forwardedProps: object,
  { threadId = uniqueName(), messages = [userMessage()], tools = [] }: RunOptions = {},
): { threadId: string; [field: string]: unknown } {
  return { threadId, runId: uniqueName(), state: {}, messages, tools, context: [], forwardedProps };
}

export function resultFor(toolCallId: string, content = "done"): object {
  return { id: uniqueName(), role: "tool", toolCallId, content };
}

/** The events of a call that an agent makes. */
export function callEvents(toolCallId: string, toolCallName: string, args: object): object[] {
  return [
    { type: "TOOL_CALL_START", toolCallId, toolCallName },
    { type: "TOOL_CALL_ARGS", toolCallId, delta: JSON.stringify(args) },
    { type: "TOOL_CALL_END", toolCallId },
  ];
}

export function resultEvent(toolCallId: string, content: string): object {
  return { type: "TOOL_CALL_RESULT", messageId: uniqueName(), toolCallId, content };
}

export function textEvents(delta: string): object[] {
  const messageId = uniqueName();
  return [
    { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
    { type: "TEXT_MESSAGE_CONTENT", messageId, delta },
    { type: "TEXT_MESSAGE_END", messageId },
  ];
}
