import type { Options } from "tsup";

/** The build that every package shares: ES modules with declarations and source maps. */
export function library(...entry: string[]): Options {
  return {
    entry,
    format: "esm",
    target: "es2023",
    clean: true,
    sourcemap: true,
    removeNodeProtocol: false,
    // Declarations refer to the other packages' built types, as they will once published.
    dts: { compilerOptions: { customConditions: [], ignoreDeprecations: "6.0" } },
  };
}
