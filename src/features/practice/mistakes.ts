// A player's own wrong choices, from games and from the daily calls.

import type { Choice } from "../../game";
import type { Match, PlayedSeat } from "../../match/match";
import type { Day } from "../../storage/day";
import { dailyPositions, gameAt, weighChoices } from "../../strategy/quiz-positions";
import { reviewGame } from "../../strategy/review";
import type { Solution } from "../../strategy/turn";
import { isPersonsError } from "../../views/chance-words";
import { madeUpMatch } from "../../views/quiz/steps";

export interface Mistake {
  /** The game's id, or the day of the calls. */
  readonly occasion: string;
  /** The number of the move, or of the position. */
  readonly index: number;
  /** The match, at the position in which the choice was made. */
  readonly match: Match;
  readonly choice: Choice;
  readonly cost: number;
  readonly isFromGame: boolean;
}

export function findGameMistakes(solution: Solution, { match, player }: PlayedSeat): Mistake[] {
  return reviewGame(solution, match.game)
    .filter((move) => move.player === player && isPersonsError(match, move))
    .map(({ index, before, choice, cost }) => ({
      occasion: match.id,
      index,
      match: { ...match, game: before },
      choice,
      cost,
      isFromGame: true,
    }));
}

export function findCallMistakes(solution: Solution, { date, calls }: Day): Mistake[] {
  return dailyPositions(solution, date).flatMap((position, index) => {
    if (calls[index] !== false) return [];
    const { best, cost } = weighChoices(solution, position);
    const match = madeUpMatch(gameAt(position));
    const choice = best === "roll" ? "hold" : "roll";
    return { occasion: `calls-${date}`, index, match, choice, cost, isFromGame: false };
  });
}
