// What the coach says: before a move, or after one.

import type { Choice } from "../../game";
import { t } from "../../i18n/dialogs";
import { element, nameElement, type Content } from "../../lib/dom";
import { listMovesByPeople } from "../../match/match";
import { nameOf } from "../../match/names";
import { betterOf, type Options } from "../../strategy/chances";
import { reviewMove } from "../../strategy/review";
import type { Solution } from "../../strategy/turn";
import { chanceText, costText, gradeOf, markIfEstimated } from "../../views/chance-words";
import type { Scene } from "../../views/scene";

export interface Advice {
  readonly words: readonly Content[];
  /** The move to make. It is left out when the coach speaks only after the move. */
  readonly choice?: Choice;
}

/** "Roll: 54.2% to win, or 51.0% if you hold" */
export function adviseBeforeMove({ game, isComputerTurn }: Scene, options?: Options): Advice {
  if (!options) return { words: [] };
  if (isComputerTurn) return { words: [t("the-computer-is-choosing")] };
  const choice = betterOf(options);
  const other: Choice = choice === "roll" ? "hold" : "roll";
  const [better, worse] = [choice, other].map((each) => chanceText(options[each].win, game));
  const values = {
    choice: element("b", {}, t(`choice-${choice}`)),
    better: markIfEstimated(better, game),
    worse,
  };
  return { choice, words: t.parts(better === worse ? "advice-close" : `advice-${choice}`, values) };
}

/** Comments on the latest choice that a person made. It stays through the computer's turn. */
export function adviseAfterMove(solution: Solution, { game, players }: Scene): Advice {
  const move = listMovesByPeople({ game, players }).at(-1);
  if (!move) return { words: [t("coach-waits")] };
  const { choice, best, cost, before, player, index } = reviewMove(solution, move);
  const mover = element("b", {}, nameElement(nameOf(players, player, index)));
  if (choice === best) return { words: t.parts(`well-chosen-${choice}`, { mover }) };
  const values = {
    mover,
    total: before.turnTotal,
    grade: gradeOf(cost),
    cost: markIfEstimated(costText(cost, game), game),
  };
  return { words: t.parts(`hindsight-${choice}`, values) };
}
