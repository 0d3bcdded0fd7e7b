import {
  type AssistantMessage,
  type Context,
  contentToText,
  type Message,
  type ToolCall,
  type ToolMessage,
} from "@ag-ui/core";
import { type Json, toInputMessages } from "@surfacekit/core";
import { agentToolName } from "@surfacekit/server";
import type {
  AssistantContent,
  Instructions,
  ModelMessage,
  SystemModelMessage,
  ToolResultPart,
  ToolSet,
} from "ai";
import { clientNameOf } from "./bindings.ts";
import { toModelOutput, toModelPart, type ToolOutput } from "./content.ts";
import { decodeSignature } from "./signature.ts";

type AssistantPart = Exclude<AssistantContent, string>[number];

/** The part of a run's input that a model reads. */
export interface Conversation {
  messages: readonly Message[];
  context?: readonly Context[] | undefined;
}

/** What to spread into `streamText` or `generateText`. */
export interface ModelPrompt {
  instructions: SystemModelMessage[];
  messages: ModelMessage[];
}

const NO_RESULT: ToolOutput = {
  type: "error-text",
  value: "This call has no result. It may have run.",
};

/**
 * Converts a run's input for the AI SDK. System and developer messages, and the run's `context`,
 * follow the given instructions. Every call gets exactly one result, as providers require.
 * Outside the server's runs, pass the `tools` too, so that earlier calls get those tools' names.
 */
export function toModelPrompt(
  input: Conversation,
  instructions: Instructions = [],
  tools: ToolSet = {},
): ModelPrompt {
  const nameOf = naming(tools);
  const prompt: ModelPrompt = { instructions: [instructions].flat().map(system), messages: [] };
  const history = toInputMessages(input.messages);
  let reasoning: AssistantPart[] = [];

  for (const [index, message] of history.entries()) {
    if (message.role === "system" || message.role === "developer") {
      prompt.instructions.push(system(message.content));
    } else if (message.role === "reasoning") {
      const { providerOptions } = decodeSignature(message.encryptedValue);
      reasoning.push({ type: "reasoning", text: message.content, providerOptions });
    } else if (message.role === "assistant") {
      prompt.messages.push(...toTurn(message, reasoning, resultsAfter(history, index), nameOf));
      reasoning = [];
    } else if (message.role === "user") {
      const { content } = message;
      const parts = typeof content === "string" ? content : content.map(toModelPart);
      prompt.messages.push({ role: "user", content: parts });
      reasoning = [];
    }
  }
  for (const { description, value } of input.context ?? []) {
    prompt.instructions.push(system(`${description}:\n${value}`));
  }
  return prompt;
}

/** Providers refuse a name such as `slack.sendMessage` in the history too. */
function naming(tools: ToolSet): (name: string) => string {
  const names = new Map(
    Object.entries(tools).map(([name, tool]) => [clientNameOf(tool.metadata) ?? name, name]),
  );
  return (name) => names.get(name) ?? (/^[\w-]{1,64}$/.test(name) ? name : agentToolName(name));
}

function system(content: string | SystemModelMessage): SystemModelMessage {
  return typeof content === "string" ? { role: "system", content } : content;
}

function resultsAfter(history: readonly Message[], index: number): Map<string, ToolMessage> {
  const results = new Map<string, ToolMessage>();
  for (let next = history[++index]; next; next = history[++index]) {
    if (next.role === "tool") results.set(next.toolCallId, next);
    else if (next.role !== "reasoning") break;
  }
  return results;
}

function toTurn(
  message: AssistantMessage,
  reasoning: AssistantPart[],
  results: Map<string, ToolMessage>,
  nameOf: (name: string) => string,
): ModelMessage[] {
  const content: AssistantPart[] = [];
  const answers: ToolResultPart[] = [];
  if (message.content) {
    const { providerOptions } = decodeSignature(message.encryptedValue);
    content.push({ type: "text", text: message.content, providerOptions });
  }
  for (const call of message.toolCalls ?? []) {
    const signature = decodeSignature(call.encryptedValue);
    const names = { toolCallId: call.id, toolName: nameOf(call.function.name) };
    const result = results.get(call.id);
    content.push({ type: "tool-call", ...names, input: inputOf(call), ...signature });
    if (signature.providerExecuted && result) {
      content.push({ type: "tool-result", ...names, output: providerOutputOf(result) });
    } else {
      answers.push({
        type: "tool-result",
        ...names,
        output: result ? outputOf(result) : NO_RESULT,
      });
    }
  }
  if (content.length === 0) return [];
  const turn: ModelMessage = { role: "assistant", content: [...reasoning, ...content] };
  return answers.length > 0 ? [turn, { role: "tool", content: answers }] : [turn];
}

/** Providers refuse a history with arguments that are not an object. */
function inputOf(call: ToolCall): object {
  const input = parse(call.function.arguments);
  return typeof input === "object" && input !== null && !Array.isArray(input) ? input : {};
}

function outputOf(result: ToolMessage): ToolOutput {
  if (!hasFailed(result)) return toModelOutput(result.content);
  return { type: "error-text", value: contentToText(result.content) || (result.error ?? "") };
}

/** A provider reads its own tool's result back as the JSON that it wrote. */
function providerOutputOf(result: ToolMessage): ToolOutput {
  const value = parse(contentToText(result.content));
  if (value === undefined) return outputOf(result);
  return { type: hasFailed(result) ? "error-json" : "json", value };
}

function hasFailed({ error, metadata }: ToolMessage): boolean {
  return Boolean(error ?? metadata?.surfacekit?.code);
}

function parse(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
