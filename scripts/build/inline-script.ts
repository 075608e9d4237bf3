import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.OutputChunk;

const SCRIPT_TAGS = /<script type="module"[^>]* src=[^>]*><\/script>/g;
const EXPORTS = /export ?\{([^}]*)\};?\s*$/;
/** Vite would fill this in later, for a helper that lean-page.ts has emptied. */
const PRELOAD_LIST = /,__VITE_PRELOAD__\w*,import\.meta\.url/g;
/** Has Chromium compile a script in one pass, and not piece by piece during the first moves. */
const COMPILE_ALL = "//# allFunctionsCalledOnLoad";

/**
 * Puts the first load's code in the page, so that Roll works a whole round trip sooner. The classic
 * game is a script of its own, which runs while the features' script is still on its way.
 *
 * An inline script can't be imported, and a copy of it in a file would run twice. So each leaves its
 * exports under a global key, and the parts that are loaded on demand take them from there.
 */
export function inlineScript(): Plugin {
  return {
    name: "inline-script",
    apply: "build",
    config: () => ({
      build: {
        rolldownOptions: {
          output: { codeSplitting: { groups: [{ name: "start", test: /src[\\/]start\.ts$/ }] } },
        },
      },
    }),
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {}, chunk: main }) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const start = chunks.find(({ fileName }) => fileName === main?.imports.join());
        if (!main || !start) throw new Error("The page's script must import start.ts alone.");
        for (const inline of [start, main]) {
          delete bundle[inline.fileName];
          for (const chunk of chunks) relink(chunk, inline);
        }
        // At the end, so that the board can paint first. A module would wait for the page's last byte.
        const first = `<script>${COMPILE_ALL}\n(()=>{"use strict";${inlined(start)}})()</script>`;
        const second = `<script type="module">${inlined(main)}</script>`;
        return html.replace(SCRIPT_TAGS, "").replace("</body>", () => `${first}${second}</body>`);
      },
    },
  };
}

function exportsOf({ name }: Chunk): string {
  return `globalThis[Symbol.for("pig:${name}")]`;
}

function inlined(chunk: Chunk): string {
  const script = chunk.code
    .replace(PRELOAD_LIST, "")
    .replace(
      EXPORTS,
      (_, names: string) =>
        `${exportsOf(chunk)}={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`,
    )
    .replace(/import\((["`])\.\//g, "import($1./assets/");
  const leftover = /<\/script|<!--|__VITE\w*/i.exec(script);
  if (leftover) throw new Error(`The script can't be inlined with "${leftover[0]}" in it.`);
  return script;
}

function relink(chunk: Chunk, inline: Chunk): void {
  const name = inline.fileName.replace("assets/", "");
  const importOfInline = new RegExp(`import(?:\\{([^}]*)\\}from)?"\\./${name}";`, "g");
  chunk.code = chunk.code.replace(
    importOfInline,
    (_, names = "") => names && `const{${names.replaceAll(" as ", ":")}}=${exportsOf(inline)};`,
  );
  if (chunk.code.includes(name)) throw new Error(`${chunk.fileName} still imports ${name}.`);
}
