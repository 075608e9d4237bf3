// Puts the classroom page together.

import { byId } from "../lib/dom";
import { ignoreDoublePresses } from "../lib/double-press";
import { workOffline } from "../lib/offline";
import { openBrowserData } from "../storage/stored-data";
import { applyAppearance } from "../views/appearance";
import { loadWantedLanguage, wantedLanguage } from "../views/language";
import { connectLanguageSelect } from "../views/language-select";
import { setRecovery } from "../views/late-loading";
import { addPigDrawings } from "../views/pig";
import { SaveWarning } from "../views/save-warning";
import { connectLab } from "./lab";
import { ClassPage } from "./page";
import { connectFullScreen } from "./screen";
import { listenToControls } from "./views/controls";
import { connectLessonPlan } from "./views/lesson-plan";

const data = openBrowserData();
void loadWantedLanguage(data.settings.current()).then(start);

function start(): void {
  const page = new ClassPage(data);
  addPigDrawings();
  ignoreDoublePresses();
  listenToControls(page.table);
  connectFullScreen();
  connectSettings();
  new SaveWarning(data).start();
  connectRecovery();
  connectLessonPlan();
  page.start();
  connectLab(data, () => page.stayAwakeInUse());
}

function connectSettings(): void {
  const { settings } = data;
  const soundSwitch = byId<HTMLInputElement>("class-sound");
  soundSwitch.checked = settings.current().sound;
  soundSwitch.addEventListener("change", () => settings.update({ sound: soundSwitch.checked }));
  applyAppearance(settings.current());
  connectLanguageSelect(data, isSafeToReload);
}

function connectRecovery(): void {
  const updates = workOffline(wantedLanguage(data.settings.current()));
  setRecovery({
    update: async () => false,
    async reload() {
      const isSafe = isSafeToReload() && (await updates.check()) !== "unreachable";
      if (isSafe) location.reload();
      return isSafe;
    },
  });
}

/** Every press is saved, so a reload loses nothing unless storage is failing. */
function isSafeToReload(): boolean {
  return !data.store.hasUnsaved();
}
