// The set-up: chooses the game, and starts it for whoever is here.

import { t } from "../i18n/classroom";
import { byId, onClicks, setContent } from "../lib/dom";
import { isSameName } from "../lib/text";
import { SAVED_CLASSES, type SavedClasses } from "../storage/class-formats";
import { isClassResultKey } from "../storage/class-results";
import { watchKeys } from "../storage/other-tabs";
import type { StoredData } from "../storage/stored-data";
import type { StoredValue } from "../storage/stored-value";
import { offerAction } from "../views/notice";
import { ClassEditor } from "./class-editor";
import { isFinished } from "./class-game";
import type { ClassScene } from "./class-pacing";
import type { ClassTable } from "./class-table";
import { PastResults } from "./past-results";
import { RulesForm } from "./views/rules-form";
import { drawScoreSheet } from "./views/score-sheet";

export class Setup {
  private scene: ClassScene | null = null;
  private readonly stored: StoredValue<SavedClasses>;
  private readonly editor: ClassEditor;
  private readonly pastResults: PastResults;
  private readonly rulesForm = new RulesForm((rules) => {
    this.stored.write({ ...this.stored.read(), rules });
    this.drawRules();
  });

  constructor(
    private readonly data: StoredData,
    private readonly table: ClassTable,
  ) {
    this.stored = data.storedValue(SAVED_CLASSES);
    this.editor = new ClassEditor(data, (className) => this.forgetLastGameOf(className));
    this.pastResults = new PastResults(data, (result) => table.showPast(result));
    this.pastResults.connectBackup(() => this.draw());
    onClicks({
      "start-class": () => this.editor.draft.withSoundList((list) => this.start(list.present)),
      "back-to-class": () => table.setGameVisible(true),
      "print-sheet": () => print(),
    });
    for (const eventName of ["visibilitychange", "pointerdown", "keydown"]) {
      document.addEventListener(eventName, () => this.editor.draft.tickEveryoneOnNewDay(), {
        capture: true,
      });
    }
    addEventListener("beforeprint", () => this.drawRules());
    watchKeys(
      () => this.draw(),
      (key) => key === SAVED_CLASSES.key || isClassResultKey(key),
    );
  }

  /** Follows the game. The set-up offers a way back to the last game until a new game starts. */
  follow(scene: ClassScene | null): void {
    this.scene = scene;
    if (scene && scene.phase !== "setup") return;
    byId("back-to-class").hidden = !scene?.record.events.length;
    const isGoingOn = scene && !isFinished(scene.game);
    setContent(
      byId("back-to-class"),
      isGoingOn
        ? t("back-to-round", { number: scene.game.rounds.length })
        : t("back-to-the-results"),
    );
    this.draw();
  }

  private start(names: readonly string[]): void {
    const replaced = this.scene;
    const { rules } = this.stored.read();
    this.table.start({ id: this.data.newId(), className: this.editor.draft.name, names, rules });
    byId("class-play").focus();
    if (replaced?.record.events.length && !isFinished(replaced.game)) this.offerBack(replaced);
  }

  private offerBack({ record }: ClassScene): void {
    const bringBack = (): void => this.table.replace({ ...record, isOnShow: true });
    offerAction(t("game-replaced"), t("bring-it-back"), bringBack);
  }

  private forgetLastGameOf(className: string): () => void {
    const record = this.scene?.record;
    if (!record || !isSameName(record.className, className)) return () => {};
    this.table.replace(null);
    return () => this.table.replace(record);
  }

  private draw(): void {
    this.editor.draw();
    this.pastResults.draw();
    this.drawRules();
  }

  /** Draws the chosen rules, and a score sheet for the game on show or else for those rules. */
  private drawRules(): void {
    const { rules } = this.stored.read();
    this.rulesForm.show(rules);
    drawScoreSheet(this.scene && this.scene.phase !== "setup" ? this.scene.game.rules : rules);
  }
}
