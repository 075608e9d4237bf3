// The lists in the dialogs.

import { button, element, type Content } from "../lib/dom";

export const PAGE_SIZES = { first: 5, more: 20 } as const;

/** A row that is one large button. */
export function buttonRow(
  headline: Content[],
  detail: Content[],
  onPress: () => void,
): HTMLElement {
  const text = element("span", {}, ...headline, " ", element("small", {}, ...detail));
  return element("li", { class: "with-buttons" }, button(onPress, text));
}

interface Pages<Item> {
  readonly list: HTMLElement;
  readonly more: HTMLElement;
  readonly rowOf: (item: Item) => HTMLElement;
  readonly onPage?: (shown: readonly Item[]) => void;
}

/** Draws a list's first page, or as many rows as it had before. The `more` button adds pages. */
export function drawPages<Item>(items: readonly Item[], pages: Pages<Item>): void {
  const { list, more, rowOf, onPage } = pages;
  let shown = 0;

  function addPage(size: number): HTMLElement[] {
    const rows = items.slice(shown, shown + size).map(rowOf);
    shown += rows.length;
    list.append(...rows);
    more.hidden = shown === items.length;
    onPage?.(items.slice(0, shown));
    return rows;
  }

  const size = Math.max(list.children.length, PAGE_SIZES.first);
  list.replaceChildren();
  addPage(size);
  more.onclick = () => {
    // The button may now be hidden, so the focus goes on to the first new row.
    const [row] = addPage(PAGE_SIZES.more);
    row.tabIndex = -1;
    row.focus();
  };
}
