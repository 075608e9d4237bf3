// Starts the classic game, which plays before any feature has arrived.

import { createComputer } from "./computer";
import type { App, Services } from "./kit/app";
import { allowsMotion } from "./platform/motion";
import { newId, throwDie } from "./platform/random";
import { openLocalStore, openTabStore } from "./platform/storage";
import { now, timer } from "./platform/timer";
import { openStoredData } from "./storage/stored-data";
import { Table } from "./table";
import { Ui } from "./ui";
import { fitDieToTray } from "./views/die";
import { Scenes } from "./views/scene";

const data = openStoredData({ store: openLocalStore(), tabStore: openTabStore(), newId, now });
const table = new Table(data);
const scenes = new Scenes();
const services: Services = {};

const ui = new Ui({
  table,
  throwDie,
  computer: createComputer((game) => services.choosePerfectly?.(game) ?? null),
  timer,
  allowsMotion: () => allowsMotion(data.settingsStore.current()),
  allowsKeys: () => data.settingsStore.current().shortcuts,
  extraViews: [scenes.show],
});

export const core: Omit<App, "lazy"> = {
  ...data,
  table,
  scenes,
  services,
  playBack: (positions) => ui.playBack(positions),
  menu: [],
  rematches: [],
  switches: [],
};

ui.start();
fitDieToTray();
