// The Settings dialog.

import { openDialog } from "../../lib/back-button";
import { byId, element } from "../../lib/dom";
import type { Settings, SettingsStore } from "../../storage/settings";
import { addDialog } from "../../views/dialog";
import markup from "./settings.html?raw";
import "./settings.scss";

type OnOffSetting = {
  [Name in keyof Settings]-?: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

interface Switch {
  /** Its name in storage/settings.ts, which is the checkbox's id too. */
  readonly setting: OnOffSetting;
  readonly title: string;
  readonly description: string;
}

const SWITCHES: readonly Switch[] = [
  {
    setting: "sound",
    title: "Sound",
    description: "vibrate" in navigator ? "And a light vibration" : "",
  },
  { setting: "motion", title: "Motion", description: "Unless your device limits it" },
  {
    setting: "coachWaits",
    title: "Coach speaks after the move",
    description: "So that you choose first",
  },
  { setting: "shortcuts", title: "Keyboard shortcuts", description: "R, H and N" },
];

let instance: HTMLDialogElement | undefined;

export function openSettings(settings: SettingsStore): void {
  openDialog((instance ??= addSettingsDialog(settings)));
}

function addSettingsDialog(settings: SettingsStore): HTMLDialogElement {
  const dialog = addDialog({ name: "settings", title: "Settings", markup });
  const theme = byId<HTMLSelectElement>("theme");

  function draw(): void {
    const current = settings.current();
    for (const { setting } of SWITCHES) byId<HTMLInputElement>(setting).checked = current[setting];
    theme.value = current.theme;
  }

  theme.parentElement?.before(...SWITCHES.map((each) => switchRow(each, settings)));
  theme.addEventListener("change", () =>
    settings.update({ theme: theme.value as Settings["theme"] }),
  );
  settings.subscribe(draw);
  draw();
  return dialog;
}

function switchRow({ setting, title, description }: Switch, settings: SettingsStore): HTMLElement {
  const toggle = element("input", {
    id: setting,
    class: "form-check-input",
    type: "checkbox",
    role: "switch",
  });
  const words = element("span", {}, title, " ", element("small", {}, description));
  toggle.addEventListener("change", () => settings.update({ [setting]: toggle.checked }));
  return element("label", { class: "card setting form-switch" }, words, toggle);
}
