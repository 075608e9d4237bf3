import { build } from "vite";

/** Source text that a browser can evaluate, to call one export of a module with no arguments. */
export async function callOfExport(entry, name) {
  const lib = { entry, name: "bundle", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { lib, write: false },
  });
  return `(() => { ${output[0].code}; return JSON.stringify(bundle.${name}()); })()`;
}
