// The Settings button, and the look that the settings give the page.

import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { addTool } from "../../kit/tools";
import type { Settings } from "../../storage/settings";

const SLIDERS = "M4 6h16M4 12h16M4 18h16M9 4v4M16 10v4M8 16v4";
const TOOL = { id: "settings", label: "Settings", icon: SLIDERS, place: 4 };

export function attachSettings(app: App): void {
  const dialog = partOf(app, () => import("./preferences"));
  const apply = (): void => applyAppearance(app.settingsStore.current());
  addTool(TOOL, () => dialog.use((open) => open()));
  app.settingsStore.subscribe(apply);
  apply();
}

function applyAppearance({ theme, motion }: Settings): void {
  Object.assign(document.documentElement.dataset, { theme, motion: motion ? "on" : "off" });
  // These colour the browser's own bars.
  for (const scheme of ["light", "dark"]) {
    const whenChosen = scheme === theme ? "all" : "not all";
    const media = theme === "system" ? `(prefers-color-scheme: ${scheme})` : whenChosen;
    document.querySelector(`meta[data-scheme=${scheme}]`)?.setAttribute("media", media);
  }
}
