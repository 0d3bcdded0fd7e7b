// A child process that runs one module's functions for the benchmark, beside the meters.
import * as meters from "./meters.ts";

export interface Order {
  id: number;
  name: string;
  args: unknown[];
}

export type Answer = { id: number; value: unknown } | { id: number; error: unknown };

type Functions = Record<string, (...args: unknown[]) => unknown>;

const loaded = import(String(process.argv[2])).then((own): Functions => ({ ...meters, ...own }));

process.on("disconnect", () => process.exit());
process.on("message", ({ id, name, args }: Order) => {
  loaded
    .then((functions) => functions[name]?.(...args))
    .then(
      (value) => process.send?.({ id, value } satisfies Answer),
      (error: unknown) => process.send?.({ id, error } satisfies Answer),
    );
});
