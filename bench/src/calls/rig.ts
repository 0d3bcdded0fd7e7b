import type { Setup } from "../contenders/contender.ts";
import { cpuPer, type Metered, type Trial } from "../harness/rounds.ts";
import { spawn, type Worker } from "../harness/spawn.ts";
import type * as Client from "./client.ts";
import type * as Server from "./server.ts";

/** A contender's server and its clients, each in a process. */
export interface Rig {
  readonly origin: string;
  readonly server: Worker<typeof Server>;
  readonly client: Worker<typeof Client>;
}

export const SURFACEKIT: Setup = { contender: "surfacekit" };
export const SOCKET_IO: Setup = { contender: "socket-io" };
export const MCP: Setup = { contender: "mcp" };

export const NAMES: Record<Setup["contender"], string> = {
  "socket-io": "Socket.IO",
  mcp: "MCP SDK",
  surfacekit: "Surfacekit",
};

const ONE: Client.Fleet = { clients: 1, tools: 20 };

export async function startServer(
  owner: AsyncDisposableStack,
  setup: Setup,
): Promise<Omit<Rig, "client">> {
  const server = spawn<typeof Server>(owner, new URL("server.ts", import.meta.url));
  return { server, origin: await server.start(setup) };
}

export function startClient(owner: AsyncDisposableStack): Rig["client"] {
  return spawn<typeof Client>(owner, new URL("client.ts", import.meta.url));
}

export async function startRig(
  owner: AsyncDisposableStack,
  setup: Setup,
  fleet = ONE,
): Promise<Rig> {
  const { server, origin } = await startServer(owner, setup);
  const client = startClient(owner);
  await client.connect(origin, setup, fleet);
  await server.ready(fleet.clients);
  return { origin, server, client };
}

/** Microseconds of CPU per call, in the rig's processes and any `others` that take part. */
export function cpuPerCall(rig: Rig, load: Server.Load, ...others: Metered[]): Trial {
  return () => cpuPer([rig.server, rig.client, ...others], () => rig.server.drive(load));
}
