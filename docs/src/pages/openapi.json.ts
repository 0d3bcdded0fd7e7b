import { openApiDocument } from "../spec/openapi.ts";

export function GET(): Response {
  return Response.json(openApiDocument());
}
