import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { expect, test } from "vitest";
import * as z from "zod";
import * as mini from "zod/mini";
import { serve, surfaceFor, tool } from "../../test/harness.ts";
import { declareTool, defineApprovalTool } from "../index.ts";

const schema = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
const onWire = (value: unknown) => JSON.parse(JSON.stringify(value));

test.each([
  ["Zod", z.object({ n: z.number() })],
  ["ArkType", type({ n: "number" })],
  ["Valibot", toStandardJsonSchema(v.object({ n: v.number() }))],
])("a %s schema is declared as JSON Schema, and validates", async (_, parameters) => {
  const server = await serve();
  await surfaceFor({
    url: server.url,
    tools: [tool("a", (args) => args, { parameters })],
  }).connect();

  expect(await server.bot.listTools()).toEqual([
    { name: "a", description: "a", parameters: schema },
  ]);
  expect((await server.bot.callTool("a", { n: 1 })).content).toBe('{"n":1}');
  await expect(server.bot.callTool("a", { n: "1" })).rejects.toMatchObject({
    code: "invalid_arguments",
    message: expect.stringContaining("n: "),
  });
});

test("plain JSON Schema is declared as it is, and no schema as an empty object", () => {
  expect(declareTool(tool("a", undefined, { parameters: schema })).parameters).toBe(schema);
  expect(declareTool(tool("a")).parameters).toEqual({ type: "object", properties: {} });
});

test.each([
  [{ parameters: v.object({}) }, "this valibot schema exports no JSON Schema"],
  [{ parameters: mini.object({}) }, "this zod schema exports no JSON Schema"],
  [{ parameters: z.object({ at: z.date() }) }, "Date cannot be represented"],
  [{ parameters: { text: z.string() } }, "z.object"],
  [{ timeoutMs: 0 }, "timeoutMs must be above 0"],
  [{ execute: undefined }, "execute must be a function"],
])("a tool that cannot work is refused by name (%#)", (rest, message) => {
  expect(() => tool("slack.post", undefined, rest)).toThrow(
    new RegExp(`^Tool "slack.post": .*${message}`),
  );
});

test("settings go under metadata.surfacekit", () => {
  const { metadata } = declareTool(
    tool("a", undefined, { timeoutMs: Infinity, needsApproval: true }),
  );
  expect(onWire(metadata)).toEqual({ surfacekit: { timeoutMs: 2 ** 31 - 1, needsApproval: true } });
});

test.each([
  [false, { approved: false }],
  [
    { approved: true, by: "U1" },
    { approved: true, by: "U1" },
  ],
])("an approval tool is marked, and answers %j as a decision", async (decision, expected) => {
  const approver = defineApprovalTool({ name: "ask", execute: () => decision });
  expect(onWire(declareTool(approver).metadata)).toEqual({ surfacekit: { approver: true } });
  expect(await approver.execute({}, {} as never)).toEqual(expected);
});
