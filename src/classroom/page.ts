// The class game on the page: a press goes to the table, and the views draw what it then shows.

import { byId, setAttributes } from "../lib/dom";
import { throwDie } from "../lib/random";
import { timer } from "../lib/timer";
import { losingFaceOf } from "../match/class-rules";
import { CLASS_GAME, type ClassRecord } from "../storage/class-formats";
import { ClassResults } from "../storage/class-results";
import { watchKeys } from "../storage/other-tabs";
import { askToPersist, type StoredData } from "../storage/stored-data";
import { allowsMotion } from "../views/appearance";
import { LateModule } from "../views/late-loading";
import { withdrawBriefNotice } from "../views/notice";
import { currentRound, isFinished, runningTotal } from "./class-game";
import { type ClassScene } from "./class-pacing";
import { replay, toResult } from "./class-record";
import { ClassTable } from "./class-table";
import { downloadResult } from "./past-results";
import { createWakeLock } from "./screen";
import { Setup } from "./setup";
import { drawControls } from "./views/controls";
import { Corrections } from "./views/corrections";
import { drawResults, showRanking } from "./views/results";
import { createStage } from "./views/stage";
import { createTiles } from "./views/tiles";

const sound = new LateModule(() => import("../views/sound"));

export class ClassPage {
  readonly table: ClassTable;
  private readonly results: ClassResults;
  private readonly setup: Setup;
  private readonly corrections: Corrections;
  private readonly views: readonly ((scene: ClassScene) => void)[];
  private readonly keepAwake = createWakeLock();

  constructor(private readonly data: StoredData) {
    this.results = new ClassResults(data);
    this.table = new ClassTable({
      stored: data.storedValue(CLASS_GAME),
      throwDie,
      timer,
      onFinished: (record) => this.keepResult(record),
      onChange: (scene) => this.draw(scene),
    });
    this.setup = new Setup(data, this.table);
    this.corrections = new Corrections(this.table);
    this.views = [
      createStage(() => allowsMotion(data.settings.current())),
      createTiles((pupil) => this.corrections.tap(pupil)),
      drawControls,
      (scene) => this.playSound(scene),
    ];
  }

  /** Shows the game as it was left. */
  start(): void {
    watchKeys(
      () => this.table.followOtherTabs(),
      (key) => key === CLASS_GAME.key,
    );
    this.adoptGameWithNoId();
    this.table.showStored();
  }

  stayAwakeInUse(): void {
    this.keepAwake(byId("class").matches(":not([data-phase=setup]), [data-lab]"));
  }

  private draw(scene: ClassScene | null): void {
    const phase = scene?.phase ?? "setup";
    setAttributes(byId("class"), {
      "data-phase": phase,
      "data-roster": Boolean(scene?.record.names.length),
      "data-class-loses": scene ? losingFaceOf(scene.game.rules) : null,
    });
    this.setup.follow(scene);
    if (scene) this.corrections.draw(scene);
    this.stayAwakeInUse();
    if (!scene || phase === "setup") return;

    if (scene.cue) withdrawBriefNotice();
    for (const view of this.views) view(scene);
    if (phase === "over") this.showResults(scene);
  }

  private showResults(scene: ClassScene): void {
    const { record, pastResult } = scene;
    const result =
      pastResult ?? this.results.read(record.id ?? "") ?? toResult(record, this.data.now());
    drawResults(scene, result.finishedAt);
    byId("class-csv").onclick = () => downloadResult(result);
    byId("show-ranking").onclick = () => showRanking(Boolean(byId("ranking").hidden));
    if (scene.cue === "won") byId("results-title").focus();
  }

  private keepResult(record: ClassRecord): void {
    this.results.keep(toResult(record, this.data.now()));
    askToPersist();
  }

  /** Version 1 of the class game has no id, and its result was kept nowhere else. */
  private adoptGameWithNoId(): void {
    const stored = this.data.storedValue(CLASS_GAME);
    const old = stored.read().record;
    if (!old || old.id) return;
    const record = { ...old, id: this.data.newId() };
    if (isFinished(replay(record))) this.keepResult(record);
    stored.write({ record });
  }

  private playSound({ cue, game }: ClassScene): void {
    if (!this.data.settings.current().sound) return;
    void sound.use(({ playCue }) => {
      if (cue) playCue(cue, runningTotal(currentRound(game)));
    });
  }
}
