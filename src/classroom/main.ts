// Starts the classroom page: a press goes to the table, and the views draw what it then shows.

import { byId, setAttributes } from "../lib/dom";
import { ignoreDoublePresses } from "../lib/double-press";
import { workOffline } from "../lib/offline";
import { throwDie } from "../lib/random";
import { timer } from "../lib/timer";
import { CLASS_GAME, SAVED_CLASSES } from "../storage/class-formats";
import { watchKeys } from "../storage/other-tabs";
import { openBrowserData } from "../storage/stored-data";
import { allowsMotion, applyAppearance } from "../views/appearance";
import { LateModule, recoverBy } from "../views/late-loading";
import { withdrawBriefNotice } from "../views/notice";
import { addPigDrawings } from "../views/pig";
import { connectSaveWarning } from "../views/save-warning";
import { playCue } from "../views/sound";
import { currentRound, runningTotal } from "./class-game";
import { ClassTable, type ClassScene } from "./class-table";
import { connectLab } from "./lab";
import { resultRows } from "./results-table";
import { connectFullScreen, createWakeLock } from "./screen";
import { Setup } from "./setup";
import { drawControls, listenToControls } from "./views/controls";
import { drawResults } from "./views/results";
import { createStage } from "./views/stage";
import { createTiles } from "./views/tiles";

const csv = new LateModule(() => import("./csv"));
const data = openBrowserData();
const { settings, storedValue } = data;
const table = new ClassTable({ stored: storedValue(CLASS_GAME), throwDie, timer, onChange: draw });
const setup = new Setup(storedValue(SAVED_CLASSES), table);
const keepAwake = createWakeLock();
const views = [
  createStage(() => allowsMotion(settings.current())),
  createTiles((pupil) => table.toggleSitting(pupil)),
  drawControls,
  playSound,
];

function draw(scene: ClassScene | null): void {
  const phase = scene?.phase ?? "setup";
  setAttributes(byId("class"), {
    "data-phase": phase,
    "data-roster": Boolean(scene?.record.names.length),
  });
  setup.follow(scene);
  stayAwakeInUse();
  if (!scene || phase === "setup") return;
  if (scene.cue) withdrawBriefNotice();
  for (const view of views) view(scene);
  if (phase === "over") showResults(scene);
}

function stayAwakeInUse(): void {
  keepAwake(byId("class").matches(":not([data-phase=setup]), [data-lab]"));
}

function showResults(scene: ClassScene): void {
  const { game, record } = scene;
  drawResults(scene);
  byId("class-csv").onclick = () =>
    csv.use(({ downloadCsv }) => downloadCsv("pig-class", resultRows(game, record.names)));
  if (scene.cue === "won") byId("results-title").focus();
}

function playSound({ cue, game }: ClassScene): void {
  if (cue && settings.current().sound) playCue(cue, runningTotal(currentRound(game)));
}

function connectSettings(): void {
  const soundSwitch = byId<HTMLInputElement>("class-sound");
  soundSwitch.checked = settings.current().sound;
  soundSwitch.addEventListener("change", () => settings.update({ sound: soundSwitch.checked }));
  applyAppearance(settings.current());
}

/** Every press is saved, so a reload loses nothing unless storage is failing. */
function connectRecovery(): void {
  const updates = workOffline();
  recoverBy({
    update: async () => false,
    async reload() {
      const isSafe = !data.store.hasUnsaved() && (await updates.check()) !== "unreachable";
      if (isSafe) location.reload();
      return isSafe;
    },
  });
}

addPigDrawings();
ignoreDoublePresses();
listenToControls(table);
connectFullScreen();
connectSettings();
connectSaveWarning(data);
connectRecovery();
watchKeys(
  () => table.refresh(),
  (key) => key === CLASS_GAME.key,
);
table.refresh();
connectLab(data, stayAwakeInUse);
