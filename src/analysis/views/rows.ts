// The lists in the dialogs.

import { button, element, type Content } from "../../views/dom";

export function buttonRow(headline: Content[], detail: string, onPress: () => void): HTMLElement {
  const text = element("span", {}, ...headline, " ", element("small", {}, detail));
  return element("li", {}, button(onPress, text));
}

interface Pages<Item> {
  readonly list: HTMLElement;
  readonly more: HTMLElement;
  readonly pageSize: number;
  readonly rowOf: (item: Item) => HTMLElement;
  readonly onPage?: (shown: readonly Item[]) => void;
}

/** Shows one page of a long list, and another at each press of `more`. */
export function drawPages<Item>(items: readonly Item[], pages: Pages<Item>): void {
  const { list, more, pageSize, rowOf, onPage } = pages;

  function addPage(): HTMLElement[] {
    const start = list.childElementCount;
    const rows = items.slice(start, start + pageSize).map(rowOf);
    list.append(...rows);
    more.hidden = list.childElementCount === items.length;
    onPage?.(items.slice(0, list.childElementCount));
    return rows;
  }

  list.replaceChildren();
  addPage();
  more.onclick = () => {
    // The button may now be hidden, so the focus goes on to the first new row.
    const [row] = addPage();
    row.tabIndex = -1;
    row.focus();
  };
}
