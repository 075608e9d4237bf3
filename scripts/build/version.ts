import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const VERSION = /<meta name="pig-version" content="(\w+)">/;

/** Writes a hash of each finished page into it, by which an open page and the service worker know it. */
export function version(): Plugin {
  return {
    name: "version",
    apply: "build",
    enforce: "post",
    transformIndexHtml: {
      order: "post",
      handler(html) {
        const hash = createHash("sha256").update(html).digest("hex").slice(0, 12);
        return [{ tag: "meta", attrs: { name: "pig-version", content: hash }, injectTo: "head" }];
      },
    },
  };
}

export function versionIn(html: string): string | undefined {
  return VERSION.exec(html)?.[1];
}
