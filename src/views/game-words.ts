// How a game's scores, players and mode are put into words.

import type { Game, Throw } from "../game";
import { configOf } from "../house-rules";
import { t } from "../i18n/board";
import { formatDate, joinFacts } from "../i18n/format";
import { element } from "../lib/dom";
import { rivalsOf, type Match } from "../match/match";
import { modeOf, type Mode } from "../match/modes";

/** The scores as the bars show them: the winner's is capped at the target. */
export function shownScores({ scores, target }: Game): number[] {
  return scores.map((score) => Math.min(score, target));
}

/** One player's score, and then the others'. */
export function scoresElement(game: Game, player: number): HTMLElement {
  const scores = [player, ...rivalsOf(game, player)].map((seat) => shownScores(game)[seat]);
  return element("span", { class: "scores" }, scores.join("–"));
}

/** Such as "Big Pig · real dice · first to 100". */
export function describeKindOfGame(match: Match): string {
  return joinFacts(
    modeLabel(modeOf(match)),
    match.game.houseRules && nameOfRules(match.game),
    match.hasRealDice && t("with-real-dice"),
    t("to-target", { target: match.game.target }),
  );
}

/** "By link", or "Daily · 25 Dec". */
export function modeLabel({ name, date }: Mode): string {
  return joinFacts(name !== "classic" && t(`mode-${name}`), date && formatDate(date));
}

export function nameOfRules(game: Game): string {
  return t(`rules-${configOf(game).ruleSet}-name`);
}

/** "a 4", or "3 and 4" */
export function throwText([first = 0, second]: Throw): string {
  return second ? t("throw-of-two", { first, second }) : t("throw-of-one", { face: first });
}
