// The lists in the dialogs.

import { button, element, type Content } from "../../views/dom";

export const PAGE_SIZES = { first: 5, more: 20 } as const;

export function buttonRow(headline: Content[], detail: string, onPress: () => void): HTMLElement {
  const text = element("span", {}, ...headline, " ", element("small", {}, detail));
  return element("li", {}, button(onPress, text));
}

interface Pages<Item> {
  readonly list: HTMLElement;
  readonly more: HTMLElement;
  readonly rowOf: (item: Item) => HTMLElement;
  readonly onPage?: (shown: readonly Item[]) => void;
}

/** Fills a list up to its first page, keeping the rows already there. `more` adds further pages. */
export function drawPages<Item>(items: readonly Item[], pages: Pages<Item>): void {
  const { list, more, rowOf, onPage } = pages;

  function showUpTo(end: number): HTMLElement[] {
    const rows = items.slice(list.childElementCount, end).map(rowOf);
    list.append(...rows);
    more.hidden = list.childElementCount >= items.length;
    onPage?.(items.slice(0, list.childElementCount));
    return rows;
  }

  showUpTo(PAGE_SIZES.first);
  more.onclick = () => {
    // The button may now be hidden, so the focus goes on to the first new row.
    const [row] = showUpTo(list.childElementCount + PAGE_SIZES.more);
    row.tabIndex = -1;
    row.focus();
  };
}
