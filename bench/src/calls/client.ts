// The process that holds the clients and executes their tools.
import { load, type Setup } from "../contenders/contender.ts";
import { pool } from "../harness/load.ts";
import { type Handler, toolSpecs } from "./work.ts";

export interface Fleet {
  clients: number;
  tools: number;
  /** Gives each client a manifest of its own. */
  distinct?: boolean;
  /** Records each execution, for `runTwice`. */
  counted?: boolean;
}

const executed = new Set<number>();
const repeated = new Set<number>();
let connected = 0;

const echo: Handler = ({ sequence, text }) => ({ sequence, text });

const counting: Handler = (args) => {
  (executed.has(args.sequence) ? repeated : executed).add(args.sequence);
  return echo(args);
};

/** Adds clients to those that are there. */
export async function connect(origin: string, setup: Setup, fleet: Fleet): Promise<void> {
  const contender = await load(setup);
  const handler = fleet.counted ? counting : echo;
  await pool(fleet.clients, 32, () => {
    const index = connected++;
    const tools = toolSpecs(fleet.tools, fleet.distinct ? ` of user ${index}` : "");
    return contender.connect({ origin, index, tools, handler }, setup);
  });
}

export function runTwice(): number {
  return repeated.size;
}
