// Builds the parts, and starts the classic game. It plays before any feature has arrived.

import { fixedFaceIn } from "./games/daily-dice";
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
  // A daily game can be resumed before its feature has arrived, and must still get its own dice.
  throwDie: () => fixedFaceIn(table.match) ?? throwDie(),
  computer: (kind, game) => offers.chooseMove?.(kind, game) ?? null,
  timer,
  allowsMotion: () => allowsMotion(data.settingsStore.current()),
  allowsKeys: () => data.settingsStore.current().shortcuts,
  extraViews: [scenes.show],
});

export const app: App = {
  ...data,
  table,
  scenes,
  offers,
  ways: [],
  playBack: ui.playBack.bind(ui),
};

ui.start();
fitDieToTray();
