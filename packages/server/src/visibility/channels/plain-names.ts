import type { Scene } from "../scene.ts";
import type { MixedArguments } from "./mixed-arguments.ts";
import { release, rewrite } from "./queue.ts";

/**
 * Decides the calls that used a client tool's plain name, which a private tool may have too. One is
 * the client's only if the run succeeded, left it unanswered, and used no prefixed name.
 */
export function decidePlainNames(scene: Scene, mixed: MixedArguments, succeeded: boolean): void {
  const { calls } = scene;
  const held = calls.made.filter(({ verdict }) => verdict === "held");
  if (held.length === 0) return;
  const knowsPrefix = calls.made.some(({ name, called }) => name !== called);
  // If the server ran one call by this name, the tool is the server's.
  const servers = new Set(
    calls.made.filter(({ answered }) => answered).map(({ called }) => called),
  );

  for (const call of held) {
    const isClients = succeeded && call.ended && !knowsPrefix && !servers.has(call.called);
    if (!isClients || calls.latest(call.id) !== call) calls.hide(call, "ambiguous_name");
  }
  for (const call of held) {
    if (call.verdict !== "held") continue;
    if (mixed.trusts(call)) {
      calls.clear(call);
      rewrite(call, call.args);
      release(call, scene);
    } else calls.hide(call, "mixed_arguments");
  }
}
