// A choice in Ways to play.

import { button, element, setAttributes, type Content } from "../views/dom";

export interface TileWords {
  readonly id: string;
  readonly title: string;
  readonly description: Content;
}

export function tile(words: TileWords, picture: Element, onPress: () => void): HTMLElement {
  const { id, title, description } = words;
  const label = element("span", {}, title, " ", element("small", {}, description));
  const created = button(onPress, picture, label);
  setAttributes(created, { id, class: "btn tile" });
  return created;
}
