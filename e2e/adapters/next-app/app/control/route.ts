import { server } from "../../surfaces.ts";

export async function POST(request: Request) {
  const { principal, method, args } = await request.json();
  const scope: any = server.for(principal);
  try {
    return Response.json(await scope[method](...args));
  } catch (error) {
    return new Response(String(error), { status: 500 });
  }
}
