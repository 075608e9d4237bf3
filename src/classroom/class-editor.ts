// Saves, opens and deletes classes in the set-up. Nothing else changes a saved class.

import { t } from "../i18n/classroom";
import {
  button,
  buttonWith,
  byId,
  element,
  nameElement,
  onClicks,
  setAttributes,
  setContent,
} from "../lib/dom";
import {
  NO_CLASS,
  SAVED_CLASSES,
  type SavedClass,
  type SavedClasses,
} from "../storage/class-formats";
import { askToPersist, type StoredData } from "../storage/stored-data";
import type { StoredValue } from "../storage/stored-value";
import { offerAction } from "../views/notice";
import { ClassDraft, type Draft } from "./class-draft";
import type { PupilList } from "./lists/pupil-list";
import { findClass, withClass, withoutClass } from "./saved-classes";

export class ClassEditor {
  readonly draft: ClassDraft;
  private readonly stored: StoredValue<SavedClasses>;

  constructor(
    private readonly data: StoredData,
    /** Forgets a class's last game, and returns the function that undoes that. */
    private readonly forgetLastGameOf: (className: string) => () => void,
  ) {
    this.stored = data.storedValue(SAVED_CLASSES);
    this.draft = new ClassDraft(data, () => this.drawSaveButton());
    this.draft.show(this.draft.read());
    onClicks({ "save-class": () => this.pressSave() });
    data.store.subscribe(() => this.drawSaveButton());
  }

  draw(): void {
    const items = this.stored.read().classes.map((saved) => {
      const open = button(() => this.open(saved), nameElement(saved.name));
      const attributes = { "aria-label": t("delete-class", { name: saved.name }) };
      const remove = buttonWith(attributes, () => this.delete(saved), "✕");
      return element("li", {}, open, remove);
    });
    byId("saved-classes").replaceChildren(...items);
    this.drawSaveButton();
  }

  private pressSave(): void {
    if (!this.draft.name) return byId("class-name").focus();
    this.draft.withSoundList((list) => {
      if (list.names.length > 0) this.saveList(list);
      else byId("roster").focus();
    });
  }

  /** Saves the list under the typed name. If that drops anyone, one press brings them back. */
  private saveList(list: PupilList): void {
    const { name } = this.draft;
    const previous = findClass(this.stored.read(), name);
    const members = list.readNames(previous?.roster ?? "");
    const kept = namesToSave(list, members);
    this.store({ name, roster: list.textOf(kept) });
    askToPersist();

    if (previous && members.join() !== kept.join()) {
      offerAction(t("class-changed", { name }), t("keep-the-old-list"), () => this.store(previous));
    } else if (kept.length < list.names.length) {
      const everyone = { name, roster: list.textOf() };
      offerAction(t("class-saved-in-part", { name }), t("keep-them-too"), () =>
        this.store(everyone),
      );
    }
  }

  private store(saved: SavedClass): void {
    this.stored.write(withClass(this.stored.read(), saved));
    this.draw();
  }

  private open(chosen: Draft): void {
    const replaced = this.draft.read();
    const { classes } = this.stored.read();
    const isSaved = classes.some(({ roster }) => this.draft.hasSameNames(roster, replaced.roster));
    this.draft.replace(chosen);
    if (replaced.roster !== "" && !isSaved) {
      offerAction(t("typed-names-unsaved"), t("undo"), () => this.open(replaced));
    }
  }

  /** Deletes a class, with its names in the field and in the last game. Its results stay. */
  private delete(saved: SavedClass): void {
    const draft = this.draft.read();
    const isInFields = draft.roster === saved.roster || draft.name === saved.name;
    const bringGameBack = this.forgetLastGameOf(saved.name);
    this.stored.write(withoutClass(this.stored.read(), saved.name));
    if (isInFields) this.draft.replace(NO_CLASS);
    this.draw();
    byId("roster").focus();

    offerAction(t("class-deleted"), t("undo"), () => {
      this.store(saved);
      if (isInFields) this.draft.replace(draft);
      bringGameBack();
    });
  }

  private drawSaveButton(): void {
    const saved = findClass(this.stored.read(), this.draft.name);
    const isSame = saved !== undefined && this.draft.hasSameNames(saved.roster);
    const isSaved = isSame && !this.data.store.hasUnsaved(SAVED_CLASSES.key);
    setContent(byId("save-class"), isSaved ? t("saved") : t("save"));
    setAttributes(byId("save-class"), { "aria-disabled": isSaved });
  }
}

/** An unticked pupil stays in the class if they were a member, and is otherwise left out. */
function namesToSave({ names, absent }: PupilList, members: readonly string[]): string[] {
  return names.filter((name, pupil) => !absent.includes(pupil) || members.includes(name));
}
