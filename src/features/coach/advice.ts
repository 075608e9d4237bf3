// What the coach says: before a choice or, if it waits, after one.

import type { Choice } from "../../game";
import { chanceText, costText, gradeOf, markIfEstimated } from "../../kit/chances";
import { stepsOf } from "../../replay";
import { areByPeople } from "../../record";
import { betterOf, type Options } from "../../strategy/chances";
import { reviewStep } from "../../strategy/review";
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
  const figures = `${markIfEstimated(better, game)} to win, or ${worse}`;
  return {
    choice,
    words: [verb, better === worse ? ", just" : "", `: ${figures} if you ${other}`],
  };
}

/** On the latest choice that a person made, which stays through the computer's turn. */
export function hindsightOn(solution: Solution, { game, players }: Scene): Advice {
  const step = stepsOf(game)[areByPeople({ game, players }).lastIndexOf(true)];
  if (!step) return { words: ["You choose first. I’ll speak up after."] };
  const { choice, best, cost, before } = reviewStep(solution, step);
  if (choice === best) return { words: [`That ${choice} was the best choice.`] };
  const price = markIfEstimated(costText(cost, game), game);
  return {
    words: [
      element("b", {}, gradeOf(cost)),
      `: that ${choice} at ${before.turnTotal} cost ${price}.`,
    ],
  };
}
