// Starts the classroom page: a press goes to the table, and the views draw what it then shows.

import { allowsMotion } from "../platform/motion";
import { workOffline } from "../platform/offline";
import { throwDie } from "../platform/random";
import { playCue } from "../platform/sound";
import { watchKey } from "../platform/storage";
import { timer } from "../platform/timer";
import { byId, setAttributes } from "../views/dom";
import { ignoreDoublePresses } from "../views/double-press";
import { withdrawBriefNotice } from "../views/notice";
import { currentRound, runningTotal } from "./class-game";
import { CLASS_RECORD } from "./class-record";
import { ClassTable, type ClassScene } from "./class-table";
import { connectLab } from "./lab";
import { saveCsv } from "./on-demand";
import { resultRows } from "./results-table";
import { SAVED_CLASSES } from "./saved-classes";
import { connectFullScreen, createWakeLock } from "./screen";
import { Setup } from "./setup";
import { settingsStore, slotFor, warnIfNotSaving } from "./stored";
import { drawControls, listenToControls } from "./views/controls";
import { drawResults } from "./views/results";
import { createStage } from "./views/stage";
import { createTiles } from "./views/tiles";

const table = new ClassTable({ slot: slotFor(CLASS_RECORD), throwDie, timer, onChange: draw });
const setup = new Setup(slotFor(SAVED_CLASSES), table);
const keepAwake = createWakeLock();
const views = [
  createStage(() => allowsMotion(settingsStore.current())),
  createTiles((pupil) => table.tap(pupil)),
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
  byId("class-csv").onclick = () => saveCsv("pig-class", resultRows(game, record.names));
  if (scene.cue === "won") byId("results-title").focus();
}

function playSound({ cue, game }: ClassScene): void {
  if (cue && settingsStore.current().sound) playCue(cue, runningTotal(currentRound(game)));
}

function connectSettings(): void {
  const soundSwitch = byId<HTMLInputElement>("class-sound");
  const { sound, motion } = settingsStore.current();
  soundSwitch.checked = sound;
  soundSwitch.addEventListener("change", () =>
    settingsStore.update({ sound: soundSwitch.checked }),
  );
  document.documentElement.dataset.motion = motion ? "on" : "off";
}

ignoreDoublePresses();
listenToControls(table);
connectFullScreen();
connectSettings();
warnIfNotSaving();
watchKey(CLASS_RECORD.key, () => table.refresh());
table.refresh();
connectLab(stayAwakeInUse);
workOffline();
