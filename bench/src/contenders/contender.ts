import type { Server } from "node:http";
import type { Arguments, Handler, Result, ToolSpec } from "../calls/work.ts";

/** How a contender is set up. Each reads what concerns it. */
export interface Setup {
  readonly contender: "surfacekit" | "socket-io" | "mcp";
  readonly host?: "node" | "express" | "hono" | "next";
  /** Surfacekit's client on `fetch`, as in a browser. */
  readonly fetch?: boolean;
  readonly redisUrl?: string;
  /** Turns on what a peer offers against connection cuts. */
  readonly recovery?: boolean;
  readonly timeoutMs?: number;
}

export interface Served {
  /** Calls a tool on the client of that number. */
  call(client: number, args: Arguments): Promise<Result>;
  /** How many clients are connected, with their tools known. */
  ready(): number | Promise<number>;
}

export interface Client {
  readonly origin: string;
  readonly index: number;
  readonly tools: readonly ToolSpec[];
  readonly handler: Handler;
}

export interface Contender {
  serve(http: Server, setup: Setup): Promise<Served>;
  connect(client: Client, setup: Setup): Promise<void>;
}

/** Only the one that a process needs is loaded into it. */
export function load({ contender }: Setup): Promise<Contender> {
  return import(`./${contender}.ts`);
}
