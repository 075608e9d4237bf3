// Builds the parts and connects them.

import { createAnalysisLoader } from "./extras/analysis-loader";
import { createCelebration } from "./extras/celebration";
import { createComputer } from "./extras/computer";
import { openMemory } from "./extras/memory";
import { createSounds } from "./extras/sounds";
import { createUpdater } from "./extras/updates";
import { systemAllowsMotion } from "./platform/motion";
import { workOffline } from "./platform/offline";
import { newId, throwDie } from "./platform/random";
import { watchKey } from "./platform/storage";
import { timer } from "./platform/timer";
import { SAVED_GAMES } from "./storage/saved-games";
import { Table } from "./table";
import { startUi } from "./ui";
import { connectDialog } from "./views/dialog";
import { connectSettings } from "./views/settings";

const { store, savedGames, preferences } = openMemory();
const table = new Table({ newId, savedGames, preferences });
const allowsMotion = (): boolean => preferences.current().motion && systemAllowsMotion();
const analysis = createAnalysisLoader(() => ui.refresh());

connectDialog("rules");
connectDialog("settings");
connectSettings(preferences);

const ui = startUi({
  table,
  throwDie,
  computer: createComputer(analysis.perfectChoice),
  timer,
  allowsMotion,
  allowsKeys: () => preferences.current().shortcuts,
  extraViews: [
    analysis.view,
    createCelebration(allowsMotion),
    createSounds(preferences),
    createUpdater(workOffline(), store),
  ],
});

watchKey(SAVED_GAMES.key, () => {
  table.followOtherTabs();
  ui.refresh();
});
