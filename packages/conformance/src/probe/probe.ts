import type { CallCommand, Command } from "../hook/commands.ts";
import type { CheckOptions } from "../options.ts";
import { expectThat, type Fields, fieldsOf, parse, quote } from "./expect.ts";
import { Link, type RequestOptions } from "./link.ts";
import { runInput, type RunOptions, uniqueName } from "./samples.ts";
import { Stream } from "./stream.ts";
import { Surface } from "./surface.ts";

/** One check's dealings with the server. It remembers what it creates, and `close` removes that. */
export class Probe {
  readonly options: CheckOptions;
  readonly link: Link;
  readonly #surfaceIds = new Set<string>();
  readonly #threadIds = new Set<string>();

  constructor(options: CheckOptions) {
    this.options = options;
    this.link = new Link(options);
  }

  /** A new surface, of which the server has not heard. */
  surface(): Surface {
    const id = uniqueName();
    this.#surfaceIds.add(id);
    return new Surface(this.link, { id, instance: uniqueName() });
  }

  watch(options: RequestOptions = {}): Promise<Stream> {
    // A server that took the watcher for a surface must not take it for a real one.
    const query = { surface: this.surface().id, ...options.query, watch: "true" };
    return Stream.open(this.link, "GET", "/events", { ...options, query });
  }

  /** Starts a run of the test agent. */
  run(conformance: Command, options?: RunOptions): Promise<Stream> {
    const body = runInput({ conformance }, options);
    // Only a script can make the calls that a server keeps as private history.
    if (conformance.do === "emit") this.#threadIds.add(body.threadId);
    return Stream.open(this.link, "POST", "", { body });
  }

  /** Has the test agent do one thing, and resolves with its report. */
  async ask(command: Command, options?: RunOptions): Promise<Fields> {
    return await reportOf(await this.run(command, options));
  }

  /** Has the test agent push a call to a surface. The run's report is the call's outcome. */
  call({ id, tool }: Surface, call: Partial<CallCommand> = {}): Promise<Stream> {
    return this.run({ do: "call", surfaceId: id, name: tool.name, args: {}, ...call });
  }

  /** A server that refuses the clean-up has failed another rule, and its grace period does it. */
  async close(): Promise<void> {
    this.link.hangUp();
    const { headers, otherHeaders } = this.options;
    const tidier = new Probe({ ...this.options, signal: undefined });
    const principals = otherHeaders ? [headers, otherHeaders] : [headers];
    const steps: Promise<unknown>[] = [...this.#surfaceIds].flatMap((surface) =>
      principals.map((credentials) =>
        tidier.link.request("DELETE", "/tools", { query: { surface }, credentials }),
      ),
    );
    const threadIds = [...this.#threadIds];
    if (threadIds.length > 0) steps.push(tidier.ask({ do: "forget", threadIds }));
    await Promise.allSettled(steps);
    tidier.link.hangUp();
  }
}

/** What the test agent said in a run, once the run is over. */
export async function reportOf(run: Stream, extraMs?: number): Promise<Fields> {
  await run.end(extraMs);
  const report = parse(textOf(run));
  const last = quote(run.events.at(-1));
  expectThat(report, `The run has no report from the test agent. Its last event: ${last}.`);
  return fieldsOf(report);
}

export function textOf(run: Stream): string {
  const parts = run.events.filter(({ type }) =>
    /^TEXT_MESSAGE_(CONTENT|CHUNK)$/.test(String(type)),
  );
  return parts.map(({ delta }) => (typeof delta === "string" ? delta : "")).join("");
}
