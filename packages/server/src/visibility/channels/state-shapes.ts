import { isRecord, keeping } from "../../json.ts";

const CALL_KEYS = ["tool_calls", "toolCalls", "tool_call_id", "toolCallId", "tool_call_chunks"];
const LANGCHAIN_KEYS = ["additional_kwargs", "response_metadata", "lc"];
const SCHEMA_KEYS = ["parameters", "inputSchema", "input_schema"];
const CALL_PART = /^(?:tool[-_](?:use|call|result|invocation)|function_call)/;

const some = (value: unknown, test: (item: unknown) => boolean): boolean =>
  Array.isArray(value) ? value.some(test) : test(value);

function isAgentMessage(item: unknown): boolean {
  if (!isRecord(item)) return false;
  if (CALL_KEYS.some((key) => key in item) || LANGCHAIN_KEYS.some((key) => key in item))
    return true;
  if ("content" in item && ["human", "ai", "tool"].includes(item.type as string)) return true;
  if (item.role === "tool" || isCall(item)) return true;
  return [item.content, item.parts].some((parts) => Array.isArray(parts) && parts.some(isCall));
}

function isCall(part: unknown): boolean {
  if (!isRecord(part)) return false;
  if ("toolUse" in part || "toolResult" in part || isRecord(part.function)) return true;
  return (
    (typeof part.type === "string" && CALL_PART.test(part.type)) ||
    ("name" in part && "args" in part)
  );
}

function isToolDefinition(item: unknown): boolean {
  if (!isRecord(item)) return false;
  if (isRecord(item.function) || item.type === "function")
    return "name" in item || "function" in item;
  return typeof item.name === "string" && SCHEMA_KEYS.some((key) => isRecord(item[key]));
}

/** The keys where LangGraph keeps its transcript and its tools, each with a test for that shape. */
const SHAPES = new Map([
  ["messages", isAgentMessage],
  ["tools", isToolDefinition],
]);
export const LISTS = [...SHAPES.keys()];
/** Its adapters repeat the tools, and the calls that they intercept, under these. */
const NESTS = ["ag-ui", "copilotkit"];

export function isWatched(key: string): boolean {
  return SHAPES.has(key) || NESTS.includes(key);
}

/** Whether a value, or an item of it, is a framework's and not the application's. */
export function isFrameworks(key: string, value: unknown): boolean {
  const test = SHAPES.get(key);
  return test !== undefined && some(value, test);
}

/** A state without the framework's transcript and tools. The application's own keys stay. */
export function withoutFramework(state: unknown): unknown {
  if (!isRecord(state)) return state;
  let own = keeping(state, (key, value) => !isFrameworks(key, value));
  for (const key of NESTS) {
    const nest = own[key];
    if (!isRecord(nest)) continue;
    const kept = keeping(
      nest,
      (_, value) => !some(value, isToolDefinition) && !some(value, isAgentMessage),
    );
    if (kept !== nest) own = { ...own, [key]: kept };
  }
  return own;
}
