import { RunAgentInputSchema, ToolSchema } from "@ag-ui/core/schemas";
import * as wire from "@surfacekit/core/schemas";
import * as z from "zod";

const SCHEMAS = {
  ManifestRequest: wire.ManifestRequestSchema,
  ManifestResponse: wire.ManifestResponseSchema,
  Manifest: wire.ManifestResponseSchema.extend({ tools: z.array(ToolSchema) }),
  ResultsRequest: wire.ResultsRequestSchema,
  ResultsResponse: wire.ResultsResponseSchema,
  SurfaceEvent: wire.SurfaceEventSchema,
  RunAgentInput: RunAgentInputSchema,
  RunExtension: wire.RunExtensionSchema,
  Problem: wire.ProblemSchema,
};

const id = { type: "string", minLength: 1, maxLength: 256 };
const count = { type: "integer", minimum: 0 };

const parameter = (place: string, name: string, schema: object, description: string): object => ({
  in: place,
  name,
  description,
  schema,
});
const content = (type: string, name: keyof typeof SCHEMAS): object => ({
  [type]: { schema: { $ref: `#/components/schemas/${name}` } },
});
const json = (name: keyof typeof SCHEMAS, description: string): object => ({
  description,
  content: content("application/json", name),
});
const problem = (description: string): object => ({
  description,
  content: content("application/problem+json", "Problem"),
});

const surface = parameter("query", "surface", id, "The surface's id. `default` when absent (1.8).");
const visitor = [
  surface,
  parameter("query", "instance", id, "Random for each process (7.4)."),
  parameter("query", "age", count, "Milliseconds since the instance was first acknowledged (7.9)."),
];
const refusals = {
  401: problem("`unauthenticated`"),
  403: problem("`origin_not_allowed`, or `revoked`"),
  default: problem("Any other refusal"),
};
const surfaceRefusals = { ...refusals, 409: problem("`replaced`") };
const headers = { ETag: { description: "The same as `etag`", schema: { type: "string" } } };

const paths = {
  "/": {
    post: {
      operationId: "run",
      summary: "Run the agent (section 8)",
      description: "`forwardedProps.surfacekit` is a `RunExtension`.",
      parameters: [parameter("query", "surface", id, "The surface that begins the run (5.5).")],
      requestBody: { required: true, ...json("RunAgentInput", "As AG-UI defines it") },
      responses: {
        200: { description: "AG-UI events", content: { "text/event-stream": {} } },
        ...refusals,
      },
    },
  },
  "/tools": {
    parameters: visitor,
    post: {
      operationId: "register",
      summary: "Overwrite the surface's manifest (sections 2 and 4)",
      parameters: [
        parameter("header", "If-Match", { type: "string" }, "For a hot reload (4.2)."),
        parameter("query", "serial", count, "Grows with each post of an instance (4.6)."),
      ],
      requestBody: { required: true, ...json("ManifestRequest", "Names must be unique") },
      responses: {
        200: { ...json("ManifestResponse", "The manifest is in place"), headers },
        400: problem("`invalid_json`, or `invalid_manifest`"),
        412: problem("`stale_manifest`"),
        ...surfaceRefusals,
      },
    },
    get: {
      operationId: "readManifest",
      summary: "Read the surface's manifest (2.3)",
      responses: {
        200: { ...json("Manifest", "Empty if there is none"), headers },
        ...surfaceRefusals,
      },
    },
    delete: {
      operationId: "leave",
      summary: "End the registration (2.6)",
      responses: { 204: { description: "There is no registration now" }, ...surfaceRefusals },
    },
  },
  "/events": {
    get: {
      operationId: "subscribe",
      summary: "Open the surface's stream, or watch the principal's surfaces (sections 3 and 5)",
      parameters: [
        ...visitor,
        parameter("query", "watch", { type: "boolean" }, "Presence events only (3.7)."),
        parameter("header", "Last-Event-ID", { type: "string" }, "The last whole call (5.6)."),
      ],
      responses: {
        200: {
          description: "Server-sent events. The schema is that of each event's data",
          content: content("text/event-stream", "SurfaceEvent"),
        },
        ...surfaceRefusals,
      },
    },
  },
  "/results": {
    post: {
      operationId: "answer",
      summary: "Answer calls (section 6)",
      parameters: visitor,
      requestBody: { required: true, ...json("ResultsRequest", "Safe to repeat") },
      responses: { 200: json("ResultsResponse", "Each result is settled or unknown"), ...refusals },
    },
  },
};

/** The wire protocol as OpenAPI 3.1. Its schemas are generated from the packages' zod schemas. */
export function openApiDocument(): Record<string, unknown> {
  return {
    openapi: "3.1.0",
    info: {
      title: "Surfacekit",
      version: "1",
      description: "An independent extension of AG-UI. Numbers refer to the specification's rules.",
    },
    servers: [{ url: "/ag-ui" }],
    paths,
    components: { schemas: jsonSchemas() },
  };
}

function jsonSchemas(): unknown {
  const metadata = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) metadata.add(schema, { id });
  // AG-UI checks `metadata` with a function, which JSON Schema cannot express.
  const { $defs } = z.toJSONSchema(z.object(SCHEMAS), {
    io: "input",
    unrepresentable: "any",
    metadata,
  });
  return JSON.parse(JSON.stringify($defs).replaceAll('"#/$defs/', '"#/components/schemas/'));
}
