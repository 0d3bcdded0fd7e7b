// `tsc` checks these: at run time the type assertions do nothing.
import { type } from "arktype";
import { expect, expectTypeOf, test } from "vitest";
import * as z from "zod";
import { createSurface, defineApprovalTool, defineTool, type ApprovalRequest } from "../index.ts";

const about = { name: "a", description: "" };

test("arguments are inferred from the schema, and tools of any type share a surface", () => {
  const tools = [
    defineTool({
      ...about,
      parameters: z.object({ n: z.string().transform(Number), on: z.boolean().default(true) }),
      execute: (args) => expectTypeOf(args).toEqualTypeOf<{ n: number; on: boolean }>(),
    }),
    defineTool({
      ...about,
      parameters: type({ text: "string" }),
      execute: (args) => expectTypeOf(args).toEqualTypeOf<{ text: string }>(),
    }),
    defineTool({
      ...about,
      parameters: { type: "object" },
      execute: (args) => expectTypeOf(args).toBeUnknown(),
    }),
    defineTool({ ...about, execute: (args) => expectTypeOf(args).toBeUnknown() }),
    defineTool({
      ...about,
      parameters: { type: "object" },
      // @ts-expect-error Nothing validates plain JSON Schema, so a handler cannot assume a shape.
      execute: (args: { text: string }) => args,
    }),
    defineApprovalTool({
      ...about,
      execute: (request) => expectTypeOf(request).toEqualTypeOf<ApprovalRequest>(),
    }),
  ];
  expect(createSurface({ url: "/ag-ui", tools, fetch, headers: new Headers() }).status.state).toBe(
    "idle",
  );
});
