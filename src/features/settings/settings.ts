import type { App, SettingSwitch } from "../../kit/app";
import { openDialog } from "../../kit/back-button";
import { addDialog } from "../../kit/dialog";
import type { Settings, SettingsStore } from "../../storage/settings";
import { byId, element } from "../../views/dom";
import markup from "./settings.html?raw";
import styles from "./settings.scss?inline";

const BOARD_SWITCHES: readonly SettingSwitch[] = [
  { id: "motion", setting: "motion", title: "Motion", description: "Unless your device limits it" },
  { id: "shortcuts", setting: "shortcuts", title: "Keyboard shortcuts", description: "R, H and N" },
];

export function start(app: Pick<App, "settingsStore" | "switches">): () => void {
  const { settingsStore } = app;
  const dialog = addDialog({ name: "settings", title: "Settings", markup, styles });
  const theme = byId<HTMLSelectElement>("theme");
  const switches = [...app.switches, ...BOARD_SWITCHES];

  function draw(): void {
    const settings = settingsStore.current();
    for (const { id, setting } of switches)
      byId<HTMLInputElement>(id).checked = settings[setting] === true;
    theme.value = settings.theme;
  }

  theme.parentElement?.before(...switches.map((each) => switchRow(each, settingsStore)));
  theme.addEventListener("change", () =>
    settingsStore.update({ theme: theme.value as Settings["theme"] }),
  );
  settingsStore.subscribe(draw);
  draw();
  return () => openDialog(dialog);
}

function switchRow(
  { id, setting, title, description }: SettingSwitch,
  settingsStore: SettingsStore,
): HTMLElement {
  const toggle = element("input", { id, class: "switch", type: "checkbox", role: "switch" });
  const words = element("span", {}, title, " ", element("small", {}, description));
  toggle.addEventListener("change", () => settingsStore.update({ [setting]: toggle.checked }));
  return element("label", { class: "card setting" }, words, toggle);
}
