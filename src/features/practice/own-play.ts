// What one player has done lately: their games and their calls.

import { TARGETS } from "../../game";
import type { Match, PlayedSeat } from "../../match/match";
import { isComparable, modeOf } from "../../match/modes";
import { isPersonsSeat, standingsOf, type Standing } from "../../match/standings";
import type { Day } from "../../storage/day";
import { costliestHabit, type Habit } from "../../strategy/habits";
import { quizPositionOf } from "../../strategy/quiz-positions";
import type { Solution } from "../../strategy/turn";
import { mistakesInCalls, mistakesInGame, type Mistake } from "./mistakes";

export interface OwnPlay {
  /** Both are newest first. */
  readonly seats: readonly PlayedSeat[];
  readonly days: readonly Day[];
}

/** The people who have played on this device, with the games that Practise can use. The most games come first. */
export function peopleHere(games: readonly Match[]): Standing[] {
  const isPlayedHere = (seat: PlayedSeat): boolean =>
    isPersonsSeat(seat) && modeOf(seat.match).playedBy(seat.player) !== "friend";
  return standingsOf(games.filter(({ game }) => !game.houseRules && game.target <= TARGETS.usual))
    .map((standing) => ({ ...standing, seats: standing.seats.filter(isPlayedHere) }))
    .filter(({ seats }) => seats.length > 0)
    .sort((a, b) => b.seats.length - a.seats.length);
}

export function mistakesIn(solution: Solution, { seats, days }: OwnPlay): Mistake[] {
  return [
    ...seats.flatMap((seat) => mistakesInGame(solution, seat)),
    ...days.flatMap((day) => mistakesInCalls(solution, day)),
  ];
}

export function habitIn(mistakes: readonly Mistake[]): Habit | undefined {
  const comparable = mistakes.filter(({ match }) => isComparable(match));
  return costliestHabit(
    comparable.map((each) => ({ ...each, position: quizPositionOf(each.match.game) })),
  );
}
