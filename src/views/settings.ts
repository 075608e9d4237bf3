import type { SettingsStore, Settings } from "../storage/settings";
import { byId } from "./dom";

const SWITCHES = ["sound", "motion", "shortcuts"] as const;

export function connectSettings(settingsStore: SettingsStore): void {
  function update(changes: Partial<Settings>): void {
    settingsStore.update(changes);
    applyAppearance(settingsStore.current());
  }

  for (const name of SWITCHES) {
    const toggle = byId<HTMLInputElement>(name);
    toggle.checked = settingsStore.current()[name];
    toggle.addEventListener("change", () => update({ [name]: toggle.checked }));
  }

  const theme = byId<HTMLSelectElement>("theme");
  theme.value = settingsStore.current().theme;
  theme.addEventListener("change", () => update({ theme: theme.value as Settings["theme"] }));

  applyAppearance(settingsStore.current());
}

function applyAppearance({ theme, motion }: Settings): void {
  Object.assign(document.documentElement.dataset, { theme, motion: motion ? "on" : "off" });
  // These colour the browser's own bars.
  for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[data-scheme]")) {
    const { scheme } = meta.dataset;
    const whenChosen = scheme === theme ? "all" : "not all";
    meta.media = theme === "system" ? `(prefers-color-scheme: ${scheme})` : whenChosen;
  }
}
