// How counts, scores and names are put into words.

import type { Game } from "../game";
import { rivalsOf } from "../games/rivals";
import type { Match } from "../record";
import { modeOf } from "../terms";
import { element, nameElement, type Content } from "../views/dom";
import { labelOf } from "../views/mode-label";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** As on the bar, the winner's score is the target. */
export function shownScores({ scores, target }: Game): number[] {
  return scores.map((score) => Math.min(score, target));
}

/** One player's score, and then the others'. */
export function scoresElement(game: Game, player: number): HTMLElement {
  const scores = [player, ...rivalsOf(game, player)].map((seat) => shownScores(game)[seat]);
  return element("span", { class: "scores" }, scores.join("–"));
}

/** Isolates a name in plain text, as `nameElement` does on the page. Most names need no marks. */
export function nameText(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** "Ada, Bo and Cy" */
export function nameList(names: readonly string[]): Content[] {
  const parts = new Intl.ListFormat("en-GB").formatToParts(names);
  return parts.map(({ type, value }) => (type === "element" ? nameElement(value) : value));
}

/** "first to 100", after whatever is special about the game. */
export function kindOfGame(match: Match): string {
  return [labelOf(modeOf(match)), `first to ${match.game.target}`].filter(Boolean).join(" · ");
}
