// Builds the parts, and attaches each feature. The order of the features doesn't matter.

import { attachByLink } from "./features/by-link";
import { attachCoach } from "./features/coach";
import { attachComputer } from "./features/computer";
import { attachConfetti } from "./features/confetti";
import { attachDaily } from "./features/daily";
import { attachMap } from "./features/map";
import { attachPastGames } from "./features/past-games";
import { attachPlay } from "./features/play";
import { attachResult } from "./features/result";
import { attachReview } from "./features/review";
import { attachRules } from "./features/rules";
import { attachSaving } from "./features/saving";
import { attachSecondTry } from "./features/second-try";
import { attachSettings } from "./features/settings";
import { attachSound } from "./features/sound";
import { attachUpdates } from "./features/updates";
import type { App, Offers } from "./kit/app";
import { allowsMotion } from "./platform/motion";
import { newId, throwDie } from "./platform/random";
import { openLocalStore, openTabStore } from "./platform/storage";
import { now, timer } from "./platform/timer";
import { openStoredData } from "./storage/stored-data";
import { Table } from "./table";
import { Ui } from "./ui";
import { fitDieToTray } from "./views/fit";
import { Scenes } from "./views/scene";

const data = openStoredData({ store: openLocalStore(), tabStore: openTabStore(), newId, now });
const table = new Table(data);
const scenes = new Scenes();
const offers: Offers = {};

const ui = new Ui({
  table,
  throwDie: () => offers.fixedFace?.() ?? throwDie(),
  computer: (kind, game) => offers.chooseMove?.(kind, game) ?? null,
  timer,
  allowsMotion: () => allowsMotion(data.settingsStore.current()),
  allowsKeys: () => data.settingsStore.current().shortcuts,
  extraViews: [scenes.show],
});

const app: App = { ...data, table, scenes, offers, ways: [], playBack: ui.playBack.bind(ui) };

ui.start();
fitDieToTray();

attachByLink(app);
attachCoach(app);
attachComputer(app);
attachConfetti(app);
attachDaily(app);
attachMap(app);
attachPastGames(app);
attachPlay(app);
attachResult(app);
attachReview(app);
attachRules(app);
attachSaving(app);
attachSecondTry(app);
attachSettings(app);
attachSound(app);
attachUpdates(app);
