import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/**
 * Allows the page its own files and nothing else. The policy is a meta tag, since GitHub Pages
 * sets no headers, and is left out in development, where Vite injects styles of its own.
 */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler: (html) => [
        {
          tag: "meta",
          attrs: { "http-equiv": "Content-Security-Policy", content: policyFor(html) },
        },
      ],
    },
  };
}

function policyFor(html: string): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...inlineHashes(html, "script")].join(" "),
    ["style-src 'self'", ...inlineHashes(html, "style")].join(" "),
    // Bootstrap draws a list's arrow and a switch's knob with these.
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

function inlineHashes(html: string, tag: string): string[] {
  // A browser turns every line end into a line feed before it takes the hash.
  const parsed = html.replace(/\r\n?/g, "\n");
  return [...parsed.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))].map(
    ([, code]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
}
