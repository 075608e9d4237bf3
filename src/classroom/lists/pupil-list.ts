// Shows how the class list was read, with a tick for each column and each pupil.

import { t } from "../../i18n/classroom";
import { byId, element, nameElement, setAttributes, setContent } from "../../lib/dom";
import { numberNamesakes } from "../../lib/text";
import { MOST_PUPILS } from "../../match/class-rules";
import type { Column } from "./columns";
import { readList, textOf, type Choices } from "./read-list";

export class PupilList {
  private text = "";
  private choices: Choices = {};
  private reading = readList("");
  /** The unticked pupils, as indexes into `names`. */
  private unticked = new Set<number>();

  constructor(private readonly onChange: () => void) {}

  /** Everyone who was read. */
  get names(): readonly string[] {
    return this.reading.names;
  }

  get absent(): number[] {
    return [...this.unticked];
  }

  /** The pupils who are ticked. The second Sam stays "Sam (2)" when the first is away. */
  get present(): string[] {
    const labels = this.unticked.size > 0 ? numberNamesakes(this.names) : this.names;
    return labels.filter((_, pupil) => !this.unticked.has(pupil));
  }

  /** A message that says why no game can start with this list, if there is a reason. */
  get fault(): string | undefined {
    const { length } = this.present;
    if (length > MOST_PUPILS) {
      return t("too-many-pupils", {
        count: length,
        most: MOST_PUPILS,
        excess: length - MOST_PUPILS,
      });
    }
    if (length === 0 && this.names.length > 0) return t("tick-at-least-one-pupil");
    return this.reading.fault;
  }

  /** What is stored of the list: its names, and nothing else that was pasted. */
  textOf(names = this.names): string {
    return textOf(names);
  }

  readNames(roster: string): readonly string[] {
    return readList(roster).names;
  }

  open(text: string, absent: readonly number[]): void {
    this.text = text;
    this.choices = {};
    this.reading = readList(text);
    this.unticked = new Set(absent);
    this.draw();
  }

  /**
   * Reads the list again after an edit. Ticks stay, and so do corrections while the first line
   * does.
   */
  edit(text: string): void {
    const isSameList = text.split("\n", 1)[0] === this.text.split("\n", 1)[0];
    const away = numberNamesakes(this.names).filter((_, pupil) => this.unticked.has(pupil));
    this.text = text;
    this.choices = isSameList ? this.choices : {};
    this.reading = readList(text, this.choices);
    this.unticked = new Set(
      numberNamesakes(this.names).flatMap((name, pupil) => (away.includes(name) ? pupil : [])),
    );
    this.draw();
  }

  private correct(changes: Choices): void {
    const focused = document.activeElement?.id ?? "";
    this.choices = { ...this.choices, ...changes };
    this.edit(this.text);
    document.getElementById(focused)?.focus();
    this.onChange();
  }

  private draw(): void {
    const pupils = numberNamesakes(this.names).map((label, pupil) => {
      const box = { id: `present--${pupil}`, label, name: this.names[pupil] };
      const onChange = (isOn: boolean): void => this.setPresent(pupil, isOn);
      return element("li", {}, tick({ ...box, isOn: !this.unticked.has(pupil) }, onChange));
    });
    byId("roster-names").replaceChildren(...pupils);
    byId("roster-columns").replaceChildren(
      ...(this.reading.columns.length > 1 ? this.tableTicks() : []),
    );
    this.drawCount();
  }

  private setPresent(pupil: number, isPresent: boolean): void {
    if (isPresent) this.unticked.delete(pupil);
    else this.unticked.add(pupil);
    this.drawCount();
    this.onChange();
  }

  /** The ticks that correct how a pasted table was read. */
  private tableTicks(): HTMLElement[] {
    const { isList, hasHeadings, columns } = this.reading;
    const asList = tick({ id: "as-list", label: t("each-cell-is-a-pupil"), isOn: isList }, (isOn) =>
      this.correct({ isList: isOn }),
    );
    if (isList) return [asList];
    const headings = tick(
      { id: "has-headings", label: t("it-starts-with-headings"), isOn: hasHeadings },
      (isOn) => this.correct({ hasHeadings: isOn }),
    );
    const group = element("div", {
      class: "columns",
      role: "group",
      "aria-label": t("columns-with-names"),
    });
    group.append(t("names-are-in"), ...columns.map((column) => this.columnTick(column)));
    return [group, headings, asList];
  }

  private columnTick({ index, label }: Column): HTMLElement {
    const { ticked } = this.reading;
    const others = ticked.filter((each) => each !== index);
    return tick({ id: `column--${index}`, label, isOn: ticked.includes(index) }, (isOn) =>
      this.correct({ ticked: isOn ? [...others, index] : others }),
    );
  }

  private drawCount(): void {
    const { fault = "" } = this;
    setAttributes(byId("roster"), { "aria-invalid": fault !== "" });
    setContent(byId("roster-fault"), fault);
    setContent(
      byId("roster-count"),
      fault ? "" : countText(this.present.length, this.names.length),
    );
  }
}

interface Tick {
  readonly id: string;
  readonly label: string;
  /** A pupil's name, without the number that tells namesakes apart. */
  readonly name?: string;
  readonly isOn: boolean;
}

function tick({ id, label, name, isOn }: Tick, onChange: (isOn: boolean) => void): HTMLElement {
  const box = element("input", { id, type: "checkbox", "data-name": name ?? null });
  box.checked = isOn;
  box.addEventListener("change", () => onChange(box.checked));
  return element("label", { class: "tick" }, box, nameElement(label));
}

function countText(present: number, all: number): string {
  if (all === 0) return t("no-names-explained");
  return present < all
    ? t("pupils-present", { present, count: all })
    : t("all-pupils", { count: all });
}
