// The Settings dialog.

import { t } from "../../i18n/dialogs";
import { byId, element } from "../../lib/dom";
import { once } from "../../lib/once";
import type { Settings, SettingsStore } from "../../storage/settings";
import type { StoredData } from "../../storage/stored-data";
import { addDialog } from "../../views/dialog";
import { connectLanguageSelect } from "../../views/language-select";
import markup from "./settings.html?raw";
import "./settings.scss";

/** The on/off settings. Each name is also its checkbox's id, and is in its `setting-…` messages. */
const SWITCHES = ["sound", "motion", "coachWaits", "shortcuts"] as const;

type Switch = (typeof SWITCHES)[number];

export const settingsDialog = once(createDialog);

function createDialog(data: StoredData, prepareForReload: () => boolean): HTMLDialogElement {
  const { settings } = data;
  const dialog = addDialog({ name: "settings", title: t("settings"), markup });
  const theme = byId<HTMLSelectElement>("theme");

  function draw(): void {
    const current = settings.current();
    for (const setting of SWITCHES) byId<HTMLInputElement>(setting).checked = current[setting];
    theme.value = current.theme;
  }

  theme.parentElement?.before(...SWITCHES.map((each) => switchRow(each, settings)));
  theme.addEventListener("change", () =>
    settings.update({ theme: theme.value as Settings["theme"] }),
  );
  connectLanguageSelect(data, prepareForReload);
  settings.subscribe(draw);
  draw();
  return dialog;
}

function switchRow(setting: Switch, settings: SettingsStore): HTMLElement {
  const toggle = element("input", {
    id: setting,
    class: "form-check-input",
    type: "checkbox",
    role: "switch",
  });
  const words = element(
    "span",
    {},
    t(`setting-${setting}`),
    " ",
    element("small", {}, hintFor(setting)),
  );
  toggle.addEventListener("change", () => settings.update({ [setting]: toggle.checked }));
  return element("label", { class: "card setting form-switch" }, words, toggle);
}

function hintFor(setting: Switch): string {
  // The hint for sound says that the device vibrates too, which not every device can.
  if (setting === "sound" && !("vibrate" in navigator)) return "";
  return t(`setting-${setting}-hint`);
}
