// The wire protocol's zod schemas. They are on their own subpath, so that a client bundles no zod.
export { ProblemSchema, SurfaceEventSchema } from "./schemas/replies.ts";
export { ManifestResponseSchema, ResultsResponseSchema } from "./schemas/replies.ts";
export { ResultSchema, ResultsRequestSchema, RunExtensionSchema } from "./schemas/requests.ts";
export { InlineToolSchema, ManifestRequestSchema, ManifestToolSchema } from "./schemas/tools.ts";
