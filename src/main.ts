// Builds the parts and connects them.

import { createAnalysisLoader } from "./extras/analysis-loader";
import { createCelebration } from "./extras/celebration";
import { createCoach } from "./extras/coach";
import { createComputer } from "./extras/computer";
import { createEntrances } from "./extras/entrances";
import { openMemory } from "./extras/memory";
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
import { startUi } from "./ui";
import { connectDialog } from "./views/dialog";
import { connectSettings } from "./views/settings";

const refresh = (): void => ui.refresh();
const exportGames = (): void => analysis.use((loaded) => loaded.exportGames());
const allowsMotion = (): boolean => preferences.current().motion && systemAllowsMotion();

const { store, savedGames, preferences, keepFinished } = openMemory(exportGames);
const table = new Table({ newId, savedGames, preferences, keepFinished });
const analysis = createAnalysisLoader(store, refresh);

connectDialog("rules");
connectDialog("settings");
connectSettings(preferences);

const ui = startUi({
  table,
  throwDie,
  computer: createComputer((game) => analysis.current()?.perfectChoice(game) ?? null),
  timer,
  allowsMotion,
  allowsKeys: () => preferences.current().shortcuts,
  extraViews: [
    createOdds(analysis, preferences, refresh),
    createCoach(analysis, preferences, refresh),
    createEntrances(analysis, table),
    createCelebration(allowsMotion),
    createSounds(preferences),
    createUpdater(workOffline(), store),
  ],
});

watchKey(SAVED_GAMES.key, () => {
  table.followOtherTabs();
  refresh();
});
