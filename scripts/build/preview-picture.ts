import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const PICTURE = "preview.png";

/** Names the picture that chat apps show for the page. Most want its full address, which info.json has after a deploy. */
export function previewPicture(): Plugin {
  return {
    name: "preview-picture",
    transformIndexHtml() {
      const { app } = JSON.parse(readFileSync("info.json", "utf8"));
      return [
        {
          tag: "meta",
          attrs: { property: "og:image", content: pictureAddress(app) },
          injectTo: "head",
        },
      ];
    },
  };
}

export function pictureAddress(app: string): string {
  if (!app) return PICTURE;
  const page = new URL(app);
  if (!/(\/|\.html)$/.test(page.pathname)) page.pathname += "/";
  return new URL(PICTURE, page).href;
}
