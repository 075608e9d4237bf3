// The look that the settings give either page.

import type { Settings } from "../storage/settings";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function allowsMotion({ motion }: Settings): boolean {
  return motion && !reducedMotion.matches;
}

export function applyAppearance({ theme, motion }: Settings): void {
  Object.assign(document.documentElement.dataset, { theme, motion: motion ? "on" : "off" });
  // These colour the browser's own bars.
  for (const scheme of ["light", "dark"]) {
    const whenChosen = scheme === theme ? "all" : "not all";
    const media = theme === "system" ? `(prefers-color-scheme: ${scheme})` : whenChosen;
    document.querySelector(`meta[data-scheme=${scheme}]`)?.setAttribute("media", media);
  }
}
