import { server } from "../../server";

export async function POST(): Promise<Response> {
  const { content } = await server.for("me").callTool("greet", { name: "world" });
  return Response.json(content);
}
