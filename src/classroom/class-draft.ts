// The class in the set-up's fields: its name, its list and its ticks. It outlasts a reload.

import { localDate } from "../lib/dates";
import { byId } from "../lib/dom";
import { tidyName } from "../match/names";
import { type SavedClass, type SavedClasses, SAVED_CLASSES } from "../storage/class-formats";
import type { StoredData } from "../storage/stored-data";
import type { StoredValue } from "../storage/stored-value";
import { LateModule } from "../views/late-loading";
import type { PupilList } from "./lists/pupil-list";

/** The reader of class lists is large, so a game that is going on doesn't wait for it. */
const lists = new LateModule(() => import("./lists/pupil-list"));

export interface Draft extends SavedClass {
  /** The places in the list of the pupils who are unticked. */
  readonly absent?: readonly number[];
}

export class ClassDraft {
  private readonly nameField = byId<HTMLInputElement>("class-name");
  private readonly rosterField = byId<HTMLTextAreaElement>("roster");
  private readonly stored: StoredValue<SavedClasses>;
  private list?: PupilList;

  constructor(
    private readonly data: StoredData,
    private readonly onChange: () => void,
  ) {
    this.stored = data.storedValue(SAVED_CLASSES);
    this.nameField.addEventListener("input", () => this.save());
    this.rosterField.addEventListener("input", () => {
      this.withList((list) => list.edit(this.rosterField.value));
      this.save();
    });
  }

  get name(): string {
    return tidyName(this.nameField.value);
  }

  /** The draft as it is stored. A pupil who was unticked on an earlier day counts as ticked. */
  read(): Draft {
    const { draft, absent } = this.stored.read();
    return { ...draft, absent: absent?.date === this.today() ? absent.pupils : [] };
  }

  /** Puts a draft in the fields, and leaves the stored draft as it is. */
  show({ name, roster, absent = [] }: Draft): void {
    this.nameField.value = name;
    this.rosterField.value = roster;
    this.withList((list) => {
      list.open(roster, absent);
      this.onChange();
    });
  }

  replace(draft: Draft): void {
    this.show(draft);
    this.save();
  }

  /** Calls back with the list if it has no fault, and otherwise puts the focus on it. */
  withSoundList(act: (list: PupilList) => void): void {
    this.withList((list) => {
      if (list.fault) return this.rosterField.focus();
      // Only the names stay in the field, so that pasted addresses and marks leave the projector.
      this.show({ name: this.name, roster: list.textOf(), absent: list.absent });
      act(list);
    });
  }

  /** Ticks yesterday's absent pupils again, on a page that has stayed open overnight. */
  tickEveryoneOnNewDay(): void {
    const { absent } = this.stored.read();
    if (!absent?.pupils.length || absent.date === this.today()) return;
    this.replace({ name: this.name, roster: this.rosterField.value });
  }

  /** Whether a roster has the same names as the list in the field, or as another roster. */
  hasSameNames(roster: string, other = this.list?.textOf() ?? ""): boolean {
    const namesIn = (text: string): string => this.list?.readNames(text).join() ?? text;
    return namesIn(roster) === namesIn(other);
  }

  private save(): void {
    this.withList((list) => {
      const draft = { name: this.name, roster: list.textOf() };
      const absent = { date: this.today(), pupils: list.absent };
      this.stored.write({ ...this.stored.read(), draft, absent });
      this.onChange();
    });
  }

  private withList(act: (list: PupilList) => void): void {
    void lists.use((module) => act((this.list ??= new module.PupilList(() => this.save()))));
  }

  private today(): string {
    return localDate(this.data.now());
  }
}
