// How a game's scores, players and mode are put into words.

import type { Game } from "../game";
import { formatDate } from "../lib/dates";
import { element, nameElement, type Content } from "../lib/dom";
import { rivalsOf, type Match } from "../match/match";
import { modeOf, type Mode } from "../match/modes";
import { nameOfRules } from "./rule-words";

/** As on the bar, the winner's score is the target. */
export function shownScores({ scores, target }: Game): number[] {
  return scores.map((score) => Math.min(score, target));
}

/** One player's score, and then the others'. */
export function scoresElement(game: Game, player: number): HTMLElement {
  const scores = [player, ...rivalsOf(game, player)].map((seat) => shownScores(game)[seat]);
  return element("span", { class: "scores" }, scores.join("–"));
}

/** "Ada, Bo and Cy" */
export function nameList(names: readonly string[]): Content[] {
  const parts = new Intl.ListFormat("en-GB").formatToParts(names);
  return parts.map(({ type, value }) => (type === "element" ? nameElement(value) : value));
}

/** "first to 100", after whatever is special about the game. */
export function kindOfGame(match: Match): string {
  return [
    modeLabel(modeOf(match)),
    match.game.houseRules && nameOfRules(match.game),
    match.hasRealDice && "real dice",
    `first to ${match.game.target}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** "By link", or "Daily · 25 Dec". */
export function modeLabel({ name, date }: Mode): string | null {
  return date ? `${name} · ${formatDate(date)}` : name;
}
