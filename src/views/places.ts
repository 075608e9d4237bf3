// The places on the board where features may draw. The board's styles make room for what is there.

import { byId } from "./dom";

/** The id of each place's element. */
const PLACES = {
  header: "header-extras",
  tools: "tools",
  /** Beside the die, once the game is won. */
  result: "result",
  resultButtons: "offer",
  /** At the foot of the tray, instead of the remark. */
  trayMessage: "tray-message",
  /** Under the remark. */
  underTray: "under-tray",
  solverStatus: "solver",
} as const;

/** A number stands for that seat's card, beside the name. */
export type Place = keyof typeof PLACES | number;

const ranks = new WeakMap<Element, number>();

export function placeOnBoard(place: Place): HTMLElement {
  return byId(typeof place === "number" ? `extras--${place}` : PLACES[place]);
}

/** A lower rank comes first, so the order in which features are attached doesn't matter. */
export function addTo(place: Place, item: Element, rank = 0): void {
  const parent = placeOnBoard(place);
  if (item.parentElement === parent) return;
  ranks.set(item, rank);
  const next = [...parent.children].find((other) => (ranks.get(other) ?? 0) > rank);
  parent.insertBefore(item, next ?? null);
}

/** Adds an item, or takes it off the board. */
export function showIf(isWanted: boolean, place: Place, item: Element, rank = 0): void {
  if (isWanted) addTo(place, item, rank);
  else item.remove();
}
