import type { Plugin } from "vite";

const STYLESHEET_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;

/** Puts the styles in the page, which can then paint a whole round trip sooner. */
export function inlineStyles(): Plugin {
  return {
    name: "inline-styles",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler: (html, { bundle = {}, chunk }) =>
        html.replace(STYLESHEET_LINK, (link, path: string) => {
          const sheet = bundle[path];
          if (sheet.type !== "asset") return link;
          delete bundle[path];
          // Otherwise a part that is downloaded later would ask for the file.
          chunk?.viteMetadata?.importedCss.delete(path);
          return `<style>${sheet.source}</style>`;
        }),
    },
  };
}
