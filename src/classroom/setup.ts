// The set-up: starts a game, and keeps each class's roster.

import { byId, onClicks, setAttributes, setContent } from "../lib/dom";
import { NO_CLASS, type SavedClass, type SavedClasses } from "../storage/class-formats";
import type { StoredValue } from "../storage/stored-value";
import { showNotice } from "../views/notice";
import { isFinished } from "./class-game";
import type { ClassScene, ClassTable } from "./class-table";
import { MOST_ROSTER_LENGTH, readRoster } from "./roster";
import { findClass, withClass, withoutClass } from "./saved-classes";
import { RosterForm } from "./views/roster-form";
import { connectRulesForm } from "./views/rules-form";
import { drawScoreSheet } from "./views/score-sheet";

export class Setup {
  private scene: ClassScene | null = null;
  private readonly showRules = connectRulesForm((rules) => this.save({ rules }));
  private readonly form = new RosterForm({
    onType: () => this.saveDraft(),
    onOpen: (saved) => this.open(saved),
    onDelete: (saved) => this.delete(saved),
  });

  constructor(
    private readonly stored: StoredValue<SavedClasses>,
    private readonly table: ClassTable,
  ) {
    onClicks({
      "start-class": () => this.start(),
      "save-class": () => this.saveClass(),
      "back-to-class": () => table.setGameVisible(true),
      "print-sheet": () => print(),
    });
    addEventListener("beforeprint", () => this.drawSheet());
    this.form.fill(stored.read().draft);
    this.draw();
  }

  /** The last game stays in reach until a new one starts. */
  follow(scene: ClassScene | null): void {
    this.scene = scene;
    if (scene && scene.phase !== "setup") return;
    byId("last-game").hidden = !scene?.record.events.length;
    const label =
      scene && !isFinished(scene.game) ? `round ${scene.game.rounds.length}` : "the results";
    setContent(byId("back-to-class"), `Back to ${label}`);
    this.draw();
  }

  private start(): void {
    const { names } = this.form.read();
    if (!names) return this.form.focus();
    const replaced = this.scene;
    this.table.start(this.stored.read().rules, names);
    byId("class-play").focus();
    if (replaced?.record.events.length && !isFinished(replaced.game)) this.offerBack(replaced);
  }

  private offerBack({ record }: ClassScene): void {
    const actions = { "Bring it back": () => this.table.replace({ ...record, isOnShow: true }) };
    showNotice("This game has replaced an unfinished one.", { actions, isBrief: true });
  }

  private saveDraft(): void {
    const draft = this.form.typed();
    if (draft.roster.length <= MOST_ROSTER_LENGTH) this.save({ draft });
    else this.draw();
  }

  /** A class of the same name is replaced, which can be undone. */
  private saveClass(): void {
    const typed = this.form.typed();
    const old = findClass(this.stored.read(), typed.name);
    if (!typed.name) return byId("class-name").focus();
    if (!this.form.read().names?.length) return this.form.focus();
    this.save(withClass(this.stored.read(), typed));
    if (!old || old.roster === typed.roster) return;
    const actions = { "Keep the old list": () => this.save(withClass(this.stored.read(), old)) };
    showNotice(`${typed.name} now has these names.`, { actions, isBrief: true });
  }

  private open(saved: SavedClass): void {
    const typed = this.form.typed();
    const isUnsaved =
      typed.roster.trim() &&
      !this.stored.read().classes.some(({ roster }) => roster === typed.roster);
    this.form.fill(saved);
    this.saveDraft();
    if (isUnsaved)
      showNotice("The names that were typed here weren't saved.", {
        actions: { Undo: () => this.open(typed) },
        isBrief: true,
      });
  }

  /** Its names go from the field and from the last game too, so that none is left on the device. */
  private delete(saved: SavedClass): void {
    const typed = this.form.typed();
    const record = this.scene?.record ?? null;
    const isTyped = typed.roster === saved.roster || typed.name === saved.name;
    const wasPlayed = record?.names.join() === readRoster(saved.roster).names?.join();
    if (isTyped) this.form.fill(NO_CLASS);
    if (wasPlayed) this.table.replace(null);
    this.save({ ...withoutClass(this.stored.read(), saved.name), draft: this.form.typed() });

    const undo = (): void => {
      if (isTyped) this.form.fill(typed);
      if (wasPlayed) this.table.replace(record);
      this.save({ ...withClass(this.stored.read(), saved), draft: this.form.typed() });
    };
    const message = wasPlayed
      ? "That class and its last game are deleted."
      : "That class is deleted.";
    showNotice(message, { actions: { Undo: undo }, isBrief: true });
    this.form.focus();
  }

  private save(changes: Partial<SavedClasses>): void {
    this.stored.write({ ...this.stored.read(), ...changes });
    this.draw();
  }

  private draw(): void {
    const saved = this.stored.read();
    const typed = this.form.typed();
    const isSaved = findClass(saved, typed.name)?.roster === typed.roster;
    this.showRules(saved.rules);
    this.form.drawClasses(saved.classes);
    this.form.drawPreview();
    setContent(byId("save-class"), isSaved ? "Saved" : "Save");
    setAttributes(byId("save-class"), { "aria-disabled": isSaved });
    this.drawSheet();
  }

  private drawSheet(): void {
    const isPlaying = this.scene && this.scene.phase !== "setup";
    drawScoreSheet(isPlaying && this.scene ? this.scene.game.rules : this.stored.read().rules);
  }
}
