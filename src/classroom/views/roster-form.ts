// The half of the set-up that names the pupils.

import { button, byId, element, nameElement, setAttributes, setContent } from "../../lib/dom";
import { numberNamesakes } from "../../lib/text";
import { tidyName } from "../../match/names";
import type { SavedClass } from "../../storage/class-formats";
import { readRoster, type Roster } from "../roster";

interface RosterHandlers {
  onType(): void;
  onOpen(saved: SavedClass): void;
  onDelete(saved: SavedClass): void;
}

export class RosterForm {
  private readonly nameField = byId<HTMLInputElement>("class-name");
  private readonly rosterField = byId<HTMLTextAreaElement>("roster");

  constructor(private readonly handlers: RosterHandlers) {
    for (const field of [this.nameField, this.rosterField])
      field.addEventListener("input", handlers.onType);
  }

  typed(): SavedClass {
    return { name: tidyName(this.nameField.value), roster: this.rosterField.value };
  }

  fill({ name, roster }: SavedClass): void {
    this.nameField.value = name;
    this.rosterField.value = roster;
  }

  read(): Roster {
    return readRoster(this.rosterField.value);
  }

  /** Shows the names that were read from the field, or why none were. */
  drawPreview(): void {
    const { names = [], fault = "" } = this.read();
    setAttributes(this.rosterField, { "aria-invalid": fault !== "" });
    setContent(byId("roster-fault"), fault);
    setContent(byId("roster-count"), fault ? "" : countText(names.length));
    byId("roster-names").replaceChildren(
      ...numberNamesakes(names).map((name) => element("li", {}, nameElement(name))),
    );
  }

  focus(): void {
    this.rosterField.focus();
  }

  drawClasses(classes: readonly SavedClass[]): void {
    const { onOpen, onDelete } = this.handlers;
    const items = classes.map((saved) => {
      const remove = button(() => onDelete(saved), "✕");
      setAttributes(remove, { "aria-label": `Delete the class ${saved.name}` });
      return element(
        "li",
        {},
        button(() => onOpen(saved), nameElement(saved.name)),
        remove,
      );
    });
    byId("saved-classes").replaceChildren(...items);
  }
}

function countText(pupils: number): string {
  if (pupils === 0) return "No names? Pupils then keep their own scores, on paper.";
  return pupils === 1 ? "1 pupil:" : `${pupils} pupils:`;
}
