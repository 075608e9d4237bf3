// A choice in Ways to play.

import { button, element, setAttributes, type Content } from "../lib/dom";

interface TileWords {
  readonly id: string;
  readonly title: string;
  readonly description: Content;
}

/** What a feature adds to Ways to play. A press on a tile, or on a button at the top, closes the dialog. */
export interface MenuEntry {
  readonly top: HTMLElement;
  readonly tile?: HTMLElement;
  readonly foot?: HTMLElement;
  /** Brings the entry up to date, each time that the dialog opens. */
  refresh(): void;
}

export function tile(
  { id, title, description }: TileWords,
  picture: Element,
  onPress: () => void,
): HTMLElement {
  const label = element("span", {}, title, " ", element("small", {}, description));
  const created = button(onPress, picture, label);
  setAttributes(created, { id, class: "btn tile" });
  return created;
}
