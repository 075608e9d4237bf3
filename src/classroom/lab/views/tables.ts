import { formatNumber } from "../../../i18n/format";
import { element, type Content } from "../../../lib/dom";

/** A `td` or `th` goes in as it is. */
type Cell = Content | number;

/** The first row is the heading. */
export function table([heading, ...rows]: readonly (readonly Cell[])[]): HTMLTableElement {
  return element(
    "table",
    {},
    element("thead", {}, tableRow(heading, "th")),
    element("tbody", {}, ...rows.map((row) => tableRow(row))),
  );
}

function tableRow(cells: readonly Cell[], tag: "td" | "th" = "td"): HTMLElement {
  return element("tr", {}, ...cells.map((cell) => createCell(cell, tag)));
}

/** Wraps content in a box that scrolls, and that the keyboard can reach. */
export function scrolling(label: string, content: HTMLElement): HTMLElement {
  return element(
    "div",
    { class: "scrolling", role: "group", tabindex: "0", "aria-label": label },
    content,
  );
}

function createCell(cell: Cell, tag: "td" | "th"): HTMLElement {
  if (cell instanceof HTMLTableCellElement) return cell;
  return element(tag, {}, typeof cell === "number" ? formatNumber(cell) : cell);
}
