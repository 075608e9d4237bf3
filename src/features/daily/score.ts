// One person's daily result, and the words for it.

import type { Game } from "../../game";
import { PERSON } from "../../games/daily";
import { GRADES } from "../../kit/chances";
import { accuracyOf, turnCostsOf } from "../../strategy/accuracy";
import { reviewGame } from "../../strategy/review";
import type { Solution } from "../../strategy/turn";

/** In the order of `GRADES`, and then a turn with no error. The marks differ by more than colour. */
const SQUARES = [
  { name: "blunder", emoji: "🟥", mark: "✕" },
  { name: "mistake", emoji: "🟧", mark: "!" },
  { name: "slip", emoji: "🟨", mark: "~" },
  { name: "good", emoji: "🟩", mark: "✓" },
];

export interface Score {
  readonly name: string;
  readonly game: Game;
  readonly accuracy: string;
  /** One for each of their turns. */
  readonly squares: readonly (typeof SQUARES)[number][];
}

export function scoreOf(solution: Solution, name: string, game: Game): Score {
  const moves = reviewGame(solution, game);
  const squares = turnCostsOf(moves, PERSON).map(
    (cost) => SQUARES[GRADES.filter(({ least }) => cost < least).length],
  );
  return { name, game, accuracy: accuracyOf(moves, PERSON).toFixed(1), squares };
}

/** "won 100–88". As on the bar, the winner's score is the target. */
export function outcomeText({ winner, scores, target }: Game): string {
  const shown = scores.map((score) => Math.min(score, target));
  return `${winner === PERSON ? "won" : "lost"} ${shown.join("–")}`;
}

export function challengeText(
  date: string,
  { game, accuracy, squares }: Score,
  link: string,
): string {
  return [
    `Pig daily, ${date}`,
    `I ${game.winner === PERSON ? "beat" : "lost to"} Perfect Pig, with an accuracy of ${accuracy}.`,
    squares.map(({ emoji }) => emoji).join(""),
    `Your go, with the same dice: ${link}`,
  ].join("\n");
}
