// The Settings button, and the look that the settings give the page.

import type { App } from "../../kit/app";
import { addTool } from "../../kit/tools";
import type { Settings } from "../../storage/settings";

const SLIDERS = "M4 6h16M4 12h16M4 18h16M9 4v4M16 10v4M8 16v4";
const TOOL = { id: "settings", label: "Settings", icon: SLIDERS, rank: 4 };

export function attachSettings({ lazy, settingsStore }: Pick<App, "lazy" | "settingsStore">): void {
  const dialog = lazy(() => import("./settings"));
  const apply = (): void => applyAppearance(settingsStore.current());
  addTool(TOOL, () => dialog.onPress((open) => open()));
  settingsStore.subscribe(apply);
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
