import type { Plugin, Rolldown } from "vite";

const SCRIPT_TAG = /<script type="module"[^>]* src="\.\/([^"]+)"><\/script>/;
const EXPORTS = /export ?\{([^}]*)\};?\s*$/;
/** Vite would fill this in later, for a helper that lean-page.ts has emptied. */
const PRELOAD_LIST = /,__VITE_PRELOAD__\w*,import\.meta\.url/g;
const SHARED = 'globalThis[Symbol.for("pig")]';

/**
 * Puts the first script in the page, so that Roll works a whole round trip sooner. An inline module
 * can't be imported, and a copy of it in a file would run twice. So it leaves its exports under one
 * global key, and the parts that are loaded on demand take them from there.
 */
export function inlineScript(): Plugin {
  return {
    name: "inline-script",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        const [tag, path] = SCRIPT_TAG.exec(html) ?? [];
        const entry = bundle[path ?? ""];
        if (!tag || entry?.type !== "chunk" || entry.imports.length > 0) {
          throw new Error(
            "The page must have one script, which imports no other until it is wanted.",
          );
        }
        delete bundle[entry.fileName];
        for (const part of Object.values(bundle)) if (part.type === "chunk") relink(part, entry);
        // At the end, so that the board can paint while the script is still on its way.
        const script = `<script type="module">${inlined(entry.code)}</script>`;
        return html.replace(tag, "").replace("</body>", () => `${script}</body>`);
      },
    },
  };
}

function inlined(code: string): string {
  const script = code
    .replace(PRELOAD_LIST, "")
    .replace(
      EXPORTS,
      (_, names: string) => `${SHARED}={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`,
    )
    .replace(/import\((["`])\.\//g, "import($1./assets/");
  const leftover = /<\/script|<!--|__VITE\w*/i.exec(script);
  if (leftover) throw new Error(`The script can't be inlined with "${leftover[0]}" in it.`);
  return script;
}

function relink(part: Rolldown.OutputChunk, entry: Rolldown.OutputChunk): void {
  const name = entry.fileName.replace("assets/", "");
  const importOfEntry = new RegExp(`import(?:\\{([^}]*)\\}from)?"\\./${name}";`, "g");
  part.code = part.code.replace(
    importOfEntry,
    (_, names = "") => names && `const{${names.replaceAll(" as ", ":")}}=${SHARED};`,
  );
  if (part.code.includes(name))
    throw new Error(`${part.fileName} still imports the inlined script.`);
}
