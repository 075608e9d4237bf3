// Builds the parts and connects them.

import { createAnalysisLoader } from "./extras/analysis-loader";
import { createCelebration } from "./extras/celebration";
import { createCoach } from "./extras/coach";
import { createComputer } from "./extras/computer";
import { connectDialogOpeners } from "./extras/dialog-openers";
import { openStoredData } from "./extras/stored-data";
import { createOdds } from "./extras/odds";
import { createSounds } from "./extras/sounds";
import { createUpdater } from "./extras/updates";
import { systemAllowsMotion } from "./platform/motion";
import { workOffline } from "./platform/offline";
import { newId, throwDie } from "./platform/random";
import { watchKey } from "./platform/storage";
import { timer } from "./platform/timer";
import { SAVED_GAMES } from "./storage/saved-games";
import { Table } from "./table";
import { Ui } from "./ui";
import { connectDialog } from "./views/dialog";
import { connectSettings } from "./views/settings";

const refresh = (): void => ui.refresh();
const exportGames = (): void => analysis.use((loaded) => loaded.exportGames());
const allowsMotion = (): boolean => settingsStore.current().motion && systemAllowsMotion();

const { store, savedGames, settingsStore, keepFinished } = openStoredData(exportGames);
const table = new Table({ newId, savedGames, settingsStore, keepFinished });
const analysis = createAnalysisLoader(store, refresh);

connectDialog("rules");
connectDialog("settings");
connectSettings(settingsStore);

const ui = new Ui({
  table,
  throwDie,
  computer: createComputer((game) => analysis.current()?.perfectChoice(game) ?? null),
  timer,
  allowsMotion,
  allowsKeys: () => settingsStore.current().shortcuts,
  extraViews: [
    createOdds(analysis, settingsStore, refresh),
    createCoach(analysis, settingsStore, refresh),
    connectDialogOpeners(analysis, table),
    createCelebration(allowsMotion),
    createSounds(settingsStore),
    createUpdater(workOffline(), store),
  ],
});

ui.start();

watchKey(SAVED_GAMES.key, () => {
  table.followOtherTabs();
  refresh();
});
