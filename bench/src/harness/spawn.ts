import { fork } from "node:child_process";
import { once } from "node:events";
import type * as meters from "./meters.ts";
import type { Answer, Order } from "./worker.ts";

type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export type Worker<Module = unknown> = Remote<Module & typeof meters>;

/** Starts a module in a process of its own, which ends when `owner` is disposed of. */
export function spawn<Module>(owner: AsyncDisposableStack, module: URL): Worker<Module> {
  const child = fork(new URL("worker.ts", import.meta.url), [module.href], {
    execArgv: [...process.execArgv, "--expose-gc"],
    env: { ...process.env, NODE_ENV: "production" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let nextId = 0;

  child.on("message", (answer: Answer) => {
    if ("error" in answer) waiting.get(answer.id)?.reject(answer.error);
    else waiting.get(answer.id)?.resolve(answer.value);
    waiting.delete(answer.id);
  });
  const exited = once(child, "exit").then(() => {
    for (const { reject } of waiting.values()) reject(new Error(`${module.pathname} has exited.`));
  });
  owner.defer(async () => {
    if (child.connected) child.disconnect();
    await exited;
  });

  function order(name: string, args: unknown[]): Promise<unknown> {
    const answer = Promise.withResolvers();
    waiting.set(++nextId, answer);
    child.send({ id: nextId, name, args } satisfies Order);
    return answer.promise;
  }

  return new Proxy({} as Worker<Module>, {
    get: (_, name: string) => (name === "then" ? undefined : (...args: []) => order(name, args)),
  });
}
