// What the coach says: before a choice or, if it waits, after one.

import type { Choice } from "../../game";
import { chanceText, costText, gradeOf } from "../../kit/words";
import { stepsOf } from "../../replay";
import { kindAt } from "../../seats";
import { betterOf, type Options } from "../../strategy/chances";
import { isEstimated, optionsIn } from "../../strategy/odds";
import type { Solution } from "../../strategy/turn";
import { element, type Content } from "../../views/dom";
import type { Scene } from "../../views/scene";

export interface Advice {
  readonly words: readonly Content[];
  /** What to do now. A coach that waits never says. */
  readonly choice?: Choice;
}

/** "Roll: 54.2% to win, or 51.0% if you hold" */
export function adviceOn({ game, isComputerTurn }: Scene, options?: Options): Advice {
  if (!options) return { words: [] };
  if (isComputerTurn) return { words: ["The computer is choosing."] };
  const choice = betterOf(options);
  const other: Choice = choice === "roll" ? "hold" : "roll";
  const [better, worse] = [choice, other].map((each) => chanceText(options[each].win, game));
  const verb = element("b", {}, choice === "roll" ? "Roll" : "Hold");
  const figures = `${isEstimated(game) ? "an estimated " : ""}${better} to win, or ${worse}`;
  return {
    choice,
    words: [verb, better === worse ? ", just" : "", `: ${figures} if you ${other}`],
  };
}

/** On the latest choice that a person made, which stays through the computer's turn. */
export function hindsightOn(solution: Solution, { game, players }: Scene): Advice {
  const step = stepsOf(game)
    .filter(({ before }, move) => kindAt(players[before.toPlay].seatChanges, move) === "human")
    .at(-1);
  if (!step) return { words: ["You choose first. I’ll speak up after."] };
  const { before, after } = step;
  const made = after.moves.endsWith("H") ? "hold" : "roll";
  const options = optionsIn(solution, before);
  const best = betterOf(options);
  if (made === best) return { words: [`That ${made} was the best choice.`] };

  const cost = Math.max(options[best].win - options[made].win, 0);
  const price = `${isEstimated(game) ? "an estimated " : ""}${costText(cost, game)}`;
  return {
    words: [
      element("b", {}, gradeOf(cost)),
      `: that ${made} at ${before.turnTotal} cost ${price}.`,
    ],
  };
}
