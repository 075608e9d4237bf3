import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { versionIn } from "./version.ts";

const GROUND = "#f5f1ea";

/** Writes the web app manifest, and builds the service worker with its list of files. */
export function offline(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src",
    filename: "service-worker.ts",
    injectRegister: false,
    injectManifest: {
      globPatterns: ["**/*.{html,css,js,json,svg}"],
      rollupFormat: "iife",
      manifestTransforms: [(files) => ({ manifest: files.map(withVersion) })],
    },
    // The system keeps an installed app's icons itself.
    includeManifestIcons: false,
    manifest: {
      name: "Pig: the dice game",
      short_name: "Pig",
      description: "Race to 100 with one die.",
      theme_color: GROUND,
      background_color: GROUND,
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
  });
}

/** The worker checks a page that it downloads against the version that the page should state. */
function withVersion<File extends { url: string }>(file: File): File {
  if (!file.url.endsWith(".html")) return file;
  return { ...file, revision: versionIn(readFileSync(`dist/${file.url}`, "utf8")) };
}
