import { Validator } from "@seriousme/openapi-schema-validator";
import { createSurfaceServer } from "@surfacekit/server";
import { Ajv2020 } from "ajv/dist/2020.js";
import { readStream } from "test-support/sse";
import { expect, onTestFinished, test } from "vitest";
import { openApiDocument } from "./openapi.ts";

const document: any = openApiDocument();
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, "api");
const faults = (media: any, value: unknown) =>
  ajv.validate(`api${media.schema.$ref}`, value) ? [] : ajv.errors;

test("the document is valid OpenAPI, and its references resolve", async () => {
  expect(await new Validator().validate(openApiDocument())).toEqual({ valid: true });
});

test("it describes the real server's requests, responses and events", async () => {
  const server = createSurfaceServer({ authenticate: () => "me" });
  onTestFinished(() => server.close());
  async function exchange(method: string, path: string, status: number, body?: object) {
    const url = `http://localhost/ag-ui${path}`;
    const response = await server.fetch(new Request(url, { method, body: JSON.stringify(body) }));
    expect(response.status).toBe(status);
    const { requestBody, responses } = document.paths[path][method.toLowerCase()];
    const isValid = !body || faults(requestBody.content["application/json"], body)?.length === 0;
    expect(isValid).toBe(status !== 400);
    const type = response.headers.get("content-type")!;
    const media = (responses[status] ?? responses.default).content?.[type];
    if (type?.endsWith("json")) expect(faults(media, await response.json())).toEqual([]);
    return { response, media };
  }

  const parameters = { type: "object", properties: { list: { items: { type: "string" } } } };
  await exchange("POST", "/tools", 400, { tools: [{ name: "a b", description: "" }] });
  await exchange("POST", "/tools", 200, { tools: [{ name: "時計", description: "", parameters }] });
  await exchange("GET", "/tools", 200);
  const { response, media } = await exchange("GET", "/events", 200);
  const stream = readStream(response);
  const call = server.for("me").callTool("時計", {});
  const { toolCallId } = await stream.next("TOOL_CALL_END");
  await exchange("POST", "/results", 400, { results: [{ toolCallId }] });
  await exchange("POST", "/results", 200, {
    results: [{ id: "1", role: "tool", toolCallId, content: "" }],
  });
  await call;
  await exchange("POST", "/", 404, { threadId: "t", runId: "r", messages: [] });
  await exchange("DELETE", "/tools", 204);
  await stream.ended;
  expect(stream.events.map((event) => faults(media, event))).toEqual([[], [], [], [], []]);
});
