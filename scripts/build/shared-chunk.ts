import type { Plugin, Rolldown } from "vite";

const MANY_FEATURES = 4;
/** A plain game needs these too, and must not fetch the solver and the dialogs along with them. */
const BASICS = /src\/(kit\/(pictures|styles|svg)|dates|plain-name)\.ts$/;

/** Puts what many lazily loaded features use into two files, since a dozen small ones compress badly. */
export function sharedChunk(): Plugin {
  const group = {
    name: chunkOf,
    debugName: "shared",
    minShareCount: MANY_FEATURES,
    includeDependenciesRecursively: false,
  };
  return {
    name: "shared-chunk",
    apply: "build",
    config: () => ({
      build: { rolldownOptions: { output: { codeSplitting: { groups: [group] } } } },
    }),
  };
}

function chunkOf(id: string, modules: Rolldown.ChunkingContext): string | null {
  const isFetchedAlone = Boolean(modules.getModuleInfo(id)?.dynamicImporters.length);
  if (isFetchedAlone || isInFirstLoad(id, modules)) return null;
  return BASICS.test(id.replaceAll("\\", "/")) ? "basics" : "shared";
}

function isInFirstLoad(id: string, modules: Rolldown.ChunkingContext): boolean {
  const { isEntry = false, importers = [] } = modules.getModuleInfo(id) ?? {};
  return isEntry || importers.some((importer) => isInFirstLoad(importer, modules));
}
