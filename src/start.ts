// Starts the classic game, which plays before any feature has arrived.

import { createComputer } from "./computer";
import type { App, Services } from "./kit/app";
import { data, table } from "./open-table";
import { allowsMotion } from "./platform/motion";
import { throwDie } from "./platform/random";
import { timer } from "./platform/timer";
import { Ui } from "./ui";
import { fitDieToTray } from "./views/die";
import { Scenes } from "./views/scene";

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
