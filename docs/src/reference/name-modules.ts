// A TypeDoc plugin. Left alone, TypeDoc names a module after its path, such as `server/src/node`.
import { relative } from "node:path";
import { type Application, Converter, ReflectionKind, RendererEvent } from "typedoc";
import { ENTRIES } from "./entries.ts";

export function load(app: Application): void {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const file = context.getSymbolFromReflection(reflection)?.declarations?.[0]?.getSourceFile();
    const entry = ENTRIES.find((entry) => file && relative(entry.file, file.fileName) === "");
    if (entry) reflection.name = entry.name;
  });
  // By now the pages have their addresses, so this changes only their titles.
  app.renderer.on(RendererEvent.BEGIN, ({ project }) => {
    for (const module of project.children ?? []) module.name = `@surfacekit/${module.name}`;
  });
}
