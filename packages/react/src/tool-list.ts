import type { SurfaceTool } from "@surfacekit/client";

/** One mounted `useSurfaceTool`. */
export interface ToolEntry {
  name: string;
  /** Equal for two tools that the server cannot tell apart. */
  signature: string;
  /** The tool as of the component's last committed render. */
  ref: { readonly current: SurfaceTool };
}

/** The tools of the mounted components. Of several with one name, the last to mount is offered. */
export class ToolList {
  readonly #byName = new Map<string, ToolEntry[]>();

  add(entry: ToolEntry): void {
    this.#byName.set(entry.name, [...(this.#byName.get(entry.name) ?? []), entry]);
  }

  remove(entry: ToolEntry): void {
    const others = this.#byName.get(entry.name)?.filter((other) => other !== entry);
    if (others?.length) this.#byName.set(entry.name, others);
    else this.#byName.delete(entry.name);
  }

  /** The tools on offer, by name, so that mounting order cannot spoil a model's prompt cache. */
  snapshot(): { signature: string; tools: SurfaceTool[] } {
    const entries = [...this.#byName.keys()].sort().flatMap((name) => this.#holder(name) ?? []);
    return {
      signature: entries.map(({ signature }) => signature).join(),
      tools: entries.map((entry) => this.#forward(entry)),
    };
  }

  #holder(name: string): ToolEntry | undefined {
    return this.#byName.get(name)?.at(-1);
  }

  /** A tool whose schema and handler are those of whichever component holds its name by then. */
  #forward({ name, ref }: ToolEntry): SurfaceTool {
    const current = (): SurfaceTool | undefined => this.#holder(name)?.ref.current;
    return {
      ...ref.current,
      get parameters() {
        return (current() ?? ref.current).parameters;
      },
      execute(args, context) {
        const tool = current();
        if (!tool) throw new Error(`The call did not run: "${name}" is no longer on the page.`);
        return tool.execute(args, context);
      },
    };
  }
}
