// Starts the classroom page: a press goes to the table, and the views draw what it then shows.

import { byId, setAttributes } from "../lib/dom";
import { ignoreDoublePresses } from "../lib/double-press";
import { workOffline } from "../lib/offline";
import { throwDie } from "../lib/random";
import { timer } from "../lib/timer";
import { losingFaceIn } from "../match/class-rules";
import { CLASS_GAME, type ClassRecord } from "../storage/class-formats";
import { ClassResults } from "../storage/class-results";
import { watchKeys } from "../storage/other-tabs";
import { askToPersist } from "../storage/store";
import { openBrowserData } from "../storage/stored-data";
import { allowsMotion, applyAppearance } from "../views/appearance";
import { LateModule, recoverBy } from "../views/late-loading";
import { withdrawBriefNotice } from "../views/notice";
import { addPigDrawings } from "../views/pig";
import { connectSaveWarning } from "../views/save-warning";
import { currentRound, isFinished, runningTotal } from "./class-game";
import { replay, toResult } from "./class-record";
import { ClassTable, type ClassScene } from "./class-table";
import { connectLab } from "./lab";
import { downloadResult } from "./past-results";
import { connectFullScreen, createWakeLock } from "./screen";
import { Setup } from "./setup";
import { drawControls, listenToControls } from "./views/controls";
import { Corrections } from "./views/corrections";
import { connectLessonPlan } from "./views/lesson-plan";
import { drawResults, showRanking } from "./views/results";
import { createStage } from "./views/stage";
import { createTiles } from "./views/tiles";

const sound = new LateModule(() => import("../views/sound"));
const data = openBrowserData();
const { settings, storedValue } = data;
const results = new ClassResults(data);
const table = new ClassTable({
  stored: storedValue(CLASS_GAME),
  throwDie,
  timer,
  onFinished: keepResult,
  onChange: draw,
});
const setup = new Setup(data, table);
const corrections = new Corrections(table);
const keepAwake = createWakeLock();
const views = [
  createStage(() => allowsMotion(settings.current())),
  createTiles((pupil) => corrections.tap(pupil)),
  drawControls,
  playSound,
];

function draw(scene: ClassScene | null): void {
  const phase = scene?.phase ?? "setup";
  setAttributes(byId("class"), {
    "data-phase": phase,
    "data-roster": Boolean(scene?.record.names.length),
    "data-class-loses": scene ? losingFaceIn(scene.game.rules) : null,
  });
  setup.follow(scene);
  if (scene) corrections.draw(scene);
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
  const { record, pastResult } = scene;
  const result = pastResult ?? results.read(record.id ?? "") ?? toResult(record, data.now());
  drawResults(scene, result.finishedAt);
  byId("class-csv").onclick = () => downloadResult(result);
  byId("show-ranking").onclick = () => showRanking(Boolean(byId("ranking").hidden));
  if (scene.cue === "won") byId("results-title").focus();
}

function keepResult(record: ClassRecord): void {
  results.keep(toResult(record, data.now()));
  askToPersist();
}

/** That release gave a game no id, and kept no result but the last game's. */
function adoptGameOfRelease3(): void {
  const stored = storedValue(CLASS_GAME);
  const old = stored.read().record;
  if (!old || old.id) return;
  const record = { ...old, id: data.newId() };
  if (isFinished(replay(record))) keepResult(record);
  stored.write({ record });
}

function playSound({ cue, game }: ClassScene): void {
  if (!settings.current().sound) return;
  void sound.use(({ playCue }) => {
    if (cue) playCue(cue, runningTotal(currentRound(game)));
  });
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
  () => table.followOtherTabs(),
  (key) => key === CLASS_GAME.key,
);
connectLessonPlan();
adoptGameOfRelease3();
table.refresh();
connectLab(data, stayAwakeInUse);
