import type { Plugin } from "vite";

const COMMENT = /<!--[^]*?-->|^ *\/\/ .*$/gm;
/** Spaces between tags or before a tag's end. The board's layout depends on none of them. */
const SPACE_BY_BRACKET = /(?<=>) (?=<)| (?=\/?>)/g;

/** Drops what only a reader of the source needs, since every byte of the page delays the first roll. */
export function leanPage(): Plugin {
  return {
    name: "lean-page",
    apply: "build",
    enforce: "pre",
    // Vite wraps each import() in a helper that preloads styles and scripts. There are none to preload.
    load(id) {
      if (id === "\0vite/preload-helper.js")
        return "export const __vitePreload = (load) => load();";
      return null;
    },
    transform(code, id) {
      return id.endsWith(".html?raw") ? code.replace(/(\\r)?\\n */g, " ") : null;
    },
    transformIndexHtml: (html) =>
      html.replace(COMMENT, "").replace(/\s+/g, " ").replace(SPACE_BY_BRACKET, ""),
  };
}
