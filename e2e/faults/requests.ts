// Requests for property tests: valid ones, valid ones with a part changed, and noise.
import * as fc from "fast-check";

export interface Probe {
  method: string;
  path: string;
  query: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

const TOOL = {
  name: "a",
  description: "",
  parameters: { type: "object", properties: { n: { type: "number" } }, required: ["n"] },
  metadata: { surfacekit: { timeoutMs: 5, needsApproval: false } },
};
const CALL = { id: "c", type: "function", function: { name: "a", arguments: "{}" } };
const RESULT = {
  id: "r",
  role: "tool",
  toolCallId: "c",
  content: [{ type: "text", text: "" }],
  error: "e",
  metadata: { surfacekit: { code: "tool_failed", mayHaveRun: true } },
};
const RUN = {
  threadId: "t",
  runId: "r",
  state: { n: 1 },
  messages: [
    { id: "1", role: "user", content: "hello" },
    { id: "2", role: "assistant", content: "", toolCalls: [CALL] },
    RESULT,
  ],
  tools: [TOOL],
  context: [{ description: "d", value: "v" }],
  resume: [{ interruptId: "i", status: "resolved", payload: {} }],
  forwardedProps: { surfacekit: { caller: { user: "u" }, requireTools: [] } },
};
const { resume: _, ...FIRST_RUN } = RUN;

const BODIES: Record<string, object[]> = {
  "": [RUN, FIRST_RUN],
  "/tools": [{ tools: [TOOL, { ...TOOL, name: "b" }] }],
  "/results": [{ results: [RESULT, { ...RESULT, content: "text" }] }],
};

const AWKWARD = ["", "__proto__", "constructor", "toString", "toJSON", "\ud800", "\0", "a\r\nb"];
const awkward = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" }));
const value = fc.oneof(
  fc.constantFrom(undefined, null, true, 0, -1, 1e308, [], {}, [null], [[]]),
  awkward,
  fc.jsonValue({ maxDepth: 2 }),
  awkward.map((key) => ({ [key]: null })),
);

function pathsIn(node: unknown): string[][] {
  const children = node instanceof Object ? Object.entries(node) : [];
  return [[], ...children.flatMap(([key, child]) => pathsIn(child).map((rest) => [key, ...rest]))];
}

function withValue(node: any, [key, ...rest]: string[], replacement: unknown): unknown {
  if (key === undefined) return replacement;
  if (!(node instanceof Object)) return node;
  const child = withValue(node[key], rest, replacement);
  if (!Array.isArray(node)) return { ...node, [key]: child };
  return node.map((item, index) => (String(index) === key ? child : item));
}

/** Bodies for a path. `planted` strings stand in for ids and names more often than chance would have. */
function bodyFor(path: string, planted: string[]) {
  const change = (valid: object) =>
    fc.tuple(
      fc.constantFrom(...pathsIn(valid)),
      fc.option(awkward, { freq: 2, nil: undefined }),
      fc.oneof(value, fc.constantFrom("a", ...planted)),
    );
  const json = fc.constantFrom(...(BODIES[path] ?? [{}])).chain((valid) =>
    fc.array(change(valid), { maxLength: 2 }).map((changes) => {
      let body: unknown = valid;
      for (const [at, added, replacement] of changes) {
        body = withValue(body, added === undefined ? at : [...at, added], replacement);
      }
      return JSON.stringify(body) ?? "";
    }),
  );
  const cutShort = fc
    .tuple(json, fc.nat())
    .map(([text, n]) => text.slice(0, n % (text.length + 1)));
  return fc.oneof({ arbitrary: json, weight: 8 }, cutShort, fc.uint8Array());
}

const mostly = <T>(usual: fc.Arbitrary<T>, odd: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: usual, weight: 12 }, odd);

export function probesOf(route: string, planted: string[] = []): fc.Arbitrary<Probe> {
  const [method = "", path = ""] = route.split(" ");
  const odd = fc.oneof(
    fc.constantFrom("", "%", "%ff", "%ED%A0%80", "%00", "-1", "1e3", "9".repeat(300)),
    fc.string({ unit: "binary" }).map(encodeURIComponent),
  );
  const id = mostly(fc.constantFrom("a", "b", "__proto__", ...planted), odd);
  const number = mostly(fc.nat().map(String), odd);
  const watch = mostly(fc.constantFrom("true", "false"), odd);
  const parameters = { surface: id, instance: id, age: number, serial: number, watch };
  const header = fc.oneof(fc.constantFrom("*", '""', "a.1", ...planted), fc.string());
  const names = ["if-match", "last-event-id", "content-type", "content-encoding", "accept"];
  return fc.record({
    method: fc.constant(method),
    path: fc.constant(path),
    query: fc.record(parameters, { requiredKeys: [] }).map((given) =>
      Object.entries(given)
        .map((pair) => pair.join("="))
        .join("&"),
    ),
    headers: fc.dictionary(fc.constantFrom(...names), header, {
      maxKeys: 2,
      noNullPrototype: true,
    }),
    body: bodyFor(path, planted),
  });
}

export const ROUTES = [
  "POST ",
  "POST /tools",
  "GET /tools",
  "DELETE /tools",
  "GET /events",
  "POST /results",
];

/** Sends a probe, and reads all of the reply, or the beginning of an endless one. */
export async function send(url: string, probe: Probe, more: Record<string, string> = {}) {
  const { method, path, query, headers, body } = probe;
  const response = await fetch(`${url}${path}?${query}`, {
    method,
    headers: { ...headers, ...more },
    body: method === "POST" ? (body as BodyInit) : null,
  });
  const { status } = response;
  if (path !== "/events" || !response.ok) return { status, text: await response.text() };
  const reader = response.body!.getReader();
  const text = new TextDecoder().decode((await reader.read()).value);
  await reader.cancel();
  return { status, text };
}
