import type { Surface } from "@surfacekit/client";
import { createSurfaceServer } from "@surfacekit/server";
import { checks } from "./suite.ts";

// Made as the module loads, which is where applications make theirs.
let server = createSurfaceServer({ authenticate: () => null });

/** What a launcher serves: the server under test, and `/check?name=`, which runs one check. */
export async function app(request: Request) {
  const { origin, pathname, searchParams } = new URL(request.url);
  if (pathname !== "/check") return server.fetch(request);
  const surfaces: Surface[] = [];
  try {
    await checks[searchParams.get("name")!]({
      url: `${origin}/ag-ui`,
      own: (surface) => (surfaces.push(surface), surface),
      async serve(options) {
        await server.close();
        server = createSurfaceServer({ authenticate: () => "bot", ...options });
        return server.for("bot");
      },
    });
    return new Response("passed");
  } catch (error) {
    return new Response((error as Error).stack);
  } finally {
    await Promise.all(surfaces.map((surface) => surface.close()));
  }
}
