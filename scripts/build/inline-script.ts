import { minify_sync as minify } from "terser";
import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.OutputChunk;

/** The classic game, in the order in which it runs. */
const FIRST_SCRIPTS = ["open-table", "start"];
const SCRIPT_TAGS = /<script type="module"[^>]* src=[^>]*><\/script>/g;
const EXPORTS = /export ?\{([^}]*)\};?\s*$/;
/** Vite would fill this in later, for a helper that lean-page.ts has emptied. */
const PRELOAD_LIST = /,__VITE_PRELOAD__\w*,import\.meta\.url/g;
/** Inlined, a script's addresses start from the page, and not from the folder of scripts. */
const RELATIVE_ADDRESS = /((?:import|new URL)\(["`])(?:\.\/)?([\w-]+\.\w+)/g;
/** Has Chromium compile a script in one pass, and not piece by piece during the first moves. */
const COMPILE_ALL = "//# allFunctionsCalledOnLoad";

/**
 * Puts the first load's code in the page, so that Roll works a whole round trip sooner. It is three
 * scripts, so that each can be compiled and run while the next is still on its way.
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
          output: { codeSplitting: { groups: FIRST_SCRIPTS.map(groupOf) } },
        },
      },
    }),
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {}, chunk: main }) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const first = FIRST_SCRIPTS.flatMap((name) => chunks.filter((each) => each.name === name));
        const isInline = (path: string): boolean => first.some((each) => each.fileName === path);
        if (!main?.imports.every(isInline))
          throw new Error("The page's script may import only what start.ts does.");
        for (const inline of [...first, main]) {
          delete bundle[inline.fileName];
          for (const chunk of chunks) relink(chunk, inline);
        }
        // At the end, so that the board can paint first. A module would wait for the page's last byte.
        const scripts = `${first.map(classicScript).join("")}<script type="module">${inlined(main)}</script>`;
        return html.replace(SCRIPT_TAGS, "").replace("</body>", () => `${scripts}</body>`);
      },
    },
  };
}

function groupOf(name: string): { name: string; test: RegExp } {
  return { name, test: new RegExp(`src[\\\\/]${name}\\.ts$`) };
}

function classicScript(chunk: Chunk): string {
  return `<script>${COMPILE_ALL}\n(()=>{"use strict";${inlined(chunk)}})()</script>`;
}

function exportsOf({ name }: Chunk): string {
  return `globalThis[Symbol.for("pig:${name}")]`;
}

/** Each export's name inside the chunk, and outside it. */
function exportedNames({ code }: Chunk): { inside: string; outside: string }[] {
  const pairs = EXPORTS.exec(code)?.[1].split(",") ?? [];
  return pairs.map((pair) => {
    const [inside, outside = inside] = pair.trim().split(" as ");
    return { inside, outside };
  });
}

function inlined(chunk: Chunk): string {
  const names = exportedNames(chunk).map(({ inside }) => inside);
  const script = chunk.code
    .replace(PRELOAD_LIST, "")
    .replace(EXPORTS, () => `${exportsOf(chunk)}=[${names}]`)
    .replace(RELATIVE_ADDRESS, "$1./assets/$2")
    .replaceAll("import.meta.url", "location");
  const leftover = /<\/script|<!--|__VITE\w*/i.exec(script);
  if (leftover) throw new Error(`The script can't be inlined with "${leftover[0]}" in it.`);
  // A second minifier finds a few hundred bytes more.
  return (
    minify(script, { module: true, ecma: 2020, compress: { passes: 3, unsafe_arrows: true } })
      .code ?? script
  );
}

/** Has a chunk take an inline script's exports from their list, by position. */
function relink(chunk: Chunk, inline: Chunk): void {
  const name = inline.fileName.replace("assets/", "");
  const importOfInline = new RegExp(`import(?:\\{([^}]*)\\}from)?"\\./${name}";`, "g");
  const exported = exportedNames(inline).map(({ outside }) => outside);
  const byPosition = (pair: string): string => {
    const [outside, local = outside] = pair.split(" as ");
    return `${exported.indexOf(outside)}:${local}`;
  };
  chunk.code = chunk.code.replace(
    importOfInline,
    (_, names = "") => names && `const{${names.split(",").map(byPosition)}}=${exportsOf(inline)};`,
  );
  if (chunk.code.includes(name)) throw new Error(`${chunk.fileName} still imports ${name}.`);
}
