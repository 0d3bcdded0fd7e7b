import { join } from "node:path";
import starlightTypeDoc from "starlight-typedoc";
import { ENTRIES } from "./entries.ts";

/** Generates one page for each entry point, from its types and doc comments. */
export const reference = starlightTypeDoc({
  entryPoints: ENTRIES.map(({ file }) => file),
  tsconfig: join(import.meta.dirname, "tsconfig.json"),
  typeDoc: {
    name: "API reference",
    plugin: [join(import.meta.dirname, "name-modules.ts")],
    router: "module",
    entryFileName: "index",
    groupOrder: ["Functions", "Classes", "Interfaces", "Type Aliases", "Variables", "*"],
    disableSources: true,
    excludeExternals: true,
    // Each package's own `typecheck` does this.
    skipErrorChecking: true,
    useCodeBlocks: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeDeclarationFormat: "table",
    tableColumnSettings: { hideInherited: true, hideOverrides: true, hideModifiers: true },
  },
});

export const referenceSidebar = ENTRIES.map(({ name }) => ({
  label: name,
  slug: `api/${name}`,
}));
