import type { App } from "../../kit/app";
import { addSheet } from "../../kit/sheet";
import type { Settings } from "../../storage/settings";
import { byId } from "../../views/dom";
import markup from "./preferences.html?raw";
import styles from "./preferences.scss?inline";

/** The id of each switch, and its setting. */
const SWITCHES = [
  ["sound", "sound"],
  ["motion", "motion"],
  ["shortcuts", "shortcuts"],
  ["coach-waits", "coachWaits"],
] as const;

export function start({ settingsStore }: App): () => void {
  const dialog = addSheet({ name: "settings", title: "Settings", markup, styles });
  const theme = byId<HTMLSelectElement>("theme");

  function draw(): void {
    const settings = settingsStore.current();
    for (const [id, name] of SWITCHES) byId<HTMLInputElement>(id).checked = settings[name];
    theme.value = settings.theme;
  }

  for (const [id, name] of SWITCHES) {
    const toggle = byId<HTMLInputElement>(id);
    toggle.addEventListener("change", () => settingsStore.update({ [name]: toggle.checked }));
  }
  theme.addEventListener("change", () =>
    settingsStore.update({ theme: theme.value as Settings["theme"] }),
  );
  byId("vibration").hidden = !navigator.vibrate;
  settingsStore.subscribe(draw);
  draw();
  return () => dialog.showModal();
}
