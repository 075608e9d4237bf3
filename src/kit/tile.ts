// A choice in Ways to play.

import { button, element, setAttributes, type Content } from "../views/dom";

export interface TileWords {
  readonly id: string;
  readonly title: string;
  readonly description: Content;
}

export function tile(words: TileWords, picture: Element, onPress: () => void): HTMLElement {
  const created = button(onPress, picture, tileLabel(words));
  setAttributes(created, { id: words.id, class: "btn tile" });
  return created;
}

export function tileLabel({ title, description }: Omit<TileWords, "id">): HTMLElement {
  return element("span", {}, title, " ", element("small", {}, description));
}
