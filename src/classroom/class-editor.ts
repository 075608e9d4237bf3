// The half of the set-up that names the pupils. A saved class changes only at Save.

import { t } from "../i18n/classroom";
import { localDate } from "../lib/dates";
import {
  button,
  buttonWith,
  byId,
  element,
  nameElement,
  setAttributes,
  setContent,
} from "../lib/dom";
import { tidyName } from "../match/names";
import {
  NO_CLASS,
  SAVED_CLASSES,
  type SavedClass,
  type SavedClasses,
} from "../storage/class-formats";
import { askToPersist } from "../storage/store";
import type { StoredData } from "../storage/stored-data";
import type { StoredValue } from "../storage/stored-value";
import { LateModule } from "../views/late-loading";
import { showNotice } from "../views/notice";
import type { ClassSetup } from "./class-record";
import type { PupilList } from "./lists/pupil-list";
import { findClass, withClass, withoutClass } from "./saved-classes";

/** The reader of class lists is large, so a game that is going on doesn't wait for it. */
const lists = new LateModule(() => import("./lists/pupil-list"));

export class ClassEditor {
  private readonly nameField = byId<HTMLInputElement>("class-name");
  private readonly rosterField = byId<HTMLTextAreaElement>("roster");
  private readonly stored: StoredValue<SavedClasses>;
  private list?: PupilList;

  constructor(
    private readonly data: StoredData,
    /** Forgets a class's last game, and returns the function that undoes that. */
    private readonly forgetLastGameOf: (className: string) => () => void,
  ) {
    this.stored = data.storedValue(SAVED_CLASSES);
    const { draft, absent } = this.stored.read();
    this.fill(draft, absent?.date === localDate(data.now()) ? absent.pupils : []);
    this.nameField.addEventListener("input", () => this.saveDraft());
    this.rosterField.addEventListener("input", () => {
      this.withList((list) => list.edit(this.rosterField.value));
      this.saveDraft();
    });
    byId("save-class").addEventListener("click", () =>
      this.withList((list) => this.saveClass(list)),
    );
    data.store.subscribe(() => this.drawSaveButton());
  }

  /** Calls back with the class as it is today, unless its list has a fault. */
  withPresent(act: (today: Pick<ClassSetup, "className" | "names">) => void): void {
    this.withList((list) => {
      if (list.fault) return this.rosterField.focus();
      this.showNamesAlone(list);
      act({ className: this.name(), names: list.present });
    });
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

  /** Ticks yesterday's absent pupils again, on a page that has stayed open overnight. */
  tickEveryoneOnNewDay(): void {
    const { absent } = this.stored.read();
    if (!absent?.pupils.length || absent.date === localDate(this.data.now())) return;
    this.fill({ name: this.name(), roster: this.rosterField.value });
    this.saveDraft();
  }

  private name(): string {
    return tidyName(this.nameField.value);
  }

  private withList(act: (list: PupilList) => void): void {
    void lists.use((module) => act((this.list ??= new module.PupilList(() => this.saveDraft()))));
  }

  private fill({ name, roster }: SavedClass, absent: readonly number[] = []): void {
    this.nameField.value = name;
    this.rosterField.value = roster;
    this.withList((list) => {
      list.open(roster, absent);
      this.drawSaveButton();
    });
  }

  private saveDraft(): void {
    this.withList((list) => {
      const absent = { date: localDate(this.data.now()), pupils: list.absent };
      this.stored.write({
        ...this.stored.read(),
        draft: { name: this.name(), roster: list.textOf() },
        absent,
      });
      this.drawSaveButton();
    });
  }

  /** Saves the class. An unticked pupil stays if they were a member, and is otherwise left out. */
  private saveClass(list: PupilList): void {
    if (!this.name()) return this.nameField.focus();
    if (list.fault || list.names.length === 0) return this.rosterField.focus();
    const old = findClass(this.stored.read(), this.name());
    const members = list.readNames(old?.roster ?? "");
    const kept = list.names.filter(
      (name, pupil) => !list.absent.includes(pupil) || members.includes(name),
    );
    const [saved, whole] = [kept, list.names].map((names) => ({
      name: this.name(),
      roster: list.textOf(names),
    }));
    this.keep(saved);
    this.showNamesAlone(list);
    askToPersist();
    if (old && members.join() !== kept.join())
      this.offer(t("class-changed", { name: saved.name }), t("keep-the-old-list"), old);
    else if (kept.length < list.names.length)
      this.offer(t("class-saved-in-part", { name: saved.name }), t("keep-them-too"), whole);
  }

  /** Replaces the pasted text with its names, so that addresses and marks leave the projector. */
  private showNamesAlone(list: PupilList): void {
    this.fill({ name: this.name(), roster: list.textOf() }, list.absent);
  }

  private offer(message: string, label: string, instead: SavedClass): void {
    showNotice(message, { actions: { [label]: () => this.keep(instead) }, isBrief: true });
  }

  private keep(saved: SavedClass): void {
    this.stored.write(withClass(this.stored.read(), saved));
    this.draw();
  }

  private open(saved: SavedClass): void {
    const { draft, classes } = this.stored.read();
    const isUnsaved =
      draft.roster !== "" && !classes.some(({ roster }) => this.isSameList(roster, draft.roster));
    this.fill(saved);
    this.saveDraft();
    if (isUnsaved)
      showNotice(t("typed-names-unsaved"), {
        actions: { [t("undo")]: () => this.open(draft) },
        isBrief: true,
      });
  }

  /** Deletes a class, with its names in the field and in the last game. Its results stay. */
  private delete(saved: SavedClass): void {
    const { draft } = this.stored.read();
    const isTyped = draft.roster === saved.roster || draft.name === saved.name;
    const bringGameBack = this.forgetLastGameOf(saved.name);
    const setDraft = (typed: SavedClass): void => {
      if (isTyped) this.fill(typed);
      this.saveDraft();
    };
    const undo = (): void => {
      this.keep(saved);
      setDraft(draft);
      bringGameBack();
    };
    this.stored.write(withoutClass(this.stored.read(), saved.name));
    setDraft(NO_CLASS);
    this.draw();
    showNotice(t("class-deleted"), { actions: { [t("undo")]: undo }, isBrief: true });
    this.rosterField.focus();
  }

  private isSameList(first: string, second: string): boolean {
    return (
      String(this.list?.readNames(first) ?? first) ===
      String(this.list?.readNames(second) ?? second)
    );
  }

  private drawSaveButton(): void {
    const saved = findClass(this.stored.read(), this.name());
    const isSame = saved !== undefined && this.isSameList(saved.roster, this.list?.textOf() ?? "");
    const isSaved = isSame && !this.data.store.hasUnsaved(SAVED_CLASSES.key);
    setContent(byId("save-class"), isSaved ? t("saved") : t("save"));
    setAttributes(byId("save-class"), { "aria-disabled": isSaved });
  }
}
