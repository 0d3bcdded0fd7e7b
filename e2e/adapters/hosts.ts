import type { IncomingMessage, ServerResponse } from "node:http";
import type { Scope, SurfaceServer, SurfaceServerOptions } from "@surfacekit/server";
import { listen } from "test-support/listen";
import { createTestServer } from "./server.ts";

export type RemoteScope = Pick<Scope, "listSurfaces" | "callTool">;

/** A mounted server, in this process or another. */
export interface Host {
  url: string;
  for(principal: string): RemoteScope;
  close(): Promise<void>;
}

export async function localHost(
  mount: (server: SurfaceServer) => (req: IncomingMessage, res: ServerResponse) => unknown,
  path = "/ag-ui",
  options?: Partial<SurfaceServerOptions>,
): Promise<Host> {
  const server = createTestServer(options);
  const { origin, close } = await listen(mount(server));
  return {
    url: origin + path,
    for: (principal) => server.for(principal),
    close: () => server.close().then(close),
  };
}

/** Reaches the server of `next-app` through a route other than the one that serves the protocol. */
export function nextHost({ origin, stop }: { origin: string; stop: () => Promise<void> }): Host {
  async function control(principal: string, method: keyof RemoteScope, args: unknown[]) {
    const body = JSON.stringify({ principal, method, args });
    const response = await fetch(`${origin}/control`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return await response.json();
  }
  return {
    url: `${origin}/ag-ui`,
    for: (principal) => ({
      listSurfaces: () => control(principal, "listSurfaces", []),
      callTool: (...args) => control(principal, "callTool", args),
    }),
    close: () => stop(),
  };
}
