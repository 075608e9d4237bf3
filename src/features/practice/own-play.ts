// What one player has done lately: their games and their calls.

import { TARGETS } from "../../game";
import type { Match, PlayedSeat } from "../../match/match";
import { isComparable, modeOf } from "../../match/modes";
import { countStandings, isPersonsSeat, type Standing } from "../../match/standings";
import type { Day } from "../../storage/day";
import { costliestHabit, type Habit } from "../../strategy/habits";
import { quizPositionOf } from "../../strategy/quiz-positions";
import type { Solution } from "../../strategy/turn";
import { findCallMistakes, findGameMistakes, type Mistake } from "./mistakes";

export interface OwnPlay {
  /** The seats that they played, and the days of their calls, both newest first. */
  readonly seats: readonly PlayedSeat[];
  readonly days: readonly Day[];
}

/** Lists who has played on this device, with the games that Practise can use. Most games first. */
export function listPeopleHere(games: readonly Match[]): Standing[] {
  const isPlayedHere = (seat: PlayedSeat): boolean =>
    isPersonsSeat(seat) && modeOf(seat.match).playedBy(seat.player) !== "friend";
  return countStandings(
    games.filter(({ game }) => !game.houseRules && game.target <= TARGETS.usual),
  )
    .map((standing) => ({ ...standing, seats: standing.seats.filter(isPlayedHere) }))
    .filter(({ seats }) => seats.length > 0)
    .sort((a, b) => b.seats.length - a.seats.length);
}

export function findMistakes(solution: Solution, { seats, days }: OwnPlay): Mistake[] {
  return [
    ...seats.flatMap((seat) => findGameMistakes(solution, seat)),
    ...days.flatMap((day) => findCallMistakes(solution, day)),
  ];
}

export function findHabit(mistakes: readonly Mistake[]): Habit | undefined {
  const comparable = mistakes.filter(({ match }) => isComparable(match));
  return costliestHabit(
    comparable.map((each) => ({ ...each, position: quizPositionOf(each.match.game) })),
  );
}
