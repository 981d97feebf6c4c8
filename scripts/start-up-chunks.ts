// Node loads each file of a build in turn, so what checking one card needs is gathered into two.

interface ModuleGraph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

function isLoadedBy(entry: string, id: string, graph: ModuleGraph): boolean {
  const importers = new Set([id]);
  for (const module of importers) graph.getModuleInfo(module)?.importers.forEach((each) => importers.add(each));
  return [...importers].some((module) => module.endsWith(entry));
}

/** Takes the modules that all the entries import statically. */
const chunk = (name: string, entries: string[]) => ({
  debugName: name,
  name: (id: string, graph: ModuleGraph) => (entries.every((entry) => isLoadedBy(entry, id, graph)) ? name : null),
});

/** The library's share is apart, so that it loads none of the command. Whatever is in neither loads on use. */
export const START_UP_CHUNKS = [
  chunk("core", ["/src/cli/check.ts", "/src/core/index.ts"]),
  chunk("check", ["/src/cli/check.ts"]),
];
