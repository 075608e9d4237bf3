// What this device's player has done lately: their games and their calls.

import { TARGETS } from "../../game";
import { plainName } from "../../lib/text";
import { moversOf, type Match, type PlayedSeat } from "../../match/match";
import { isComparable, modeOf } from "../../match/modes";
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

/** The seat under their name or, if nobody was named, the first person's. */
export function ownSeatIn(match: Match, ownName: string): PlayedSeat | undefined {
  const isPersonHere = (seat: number): boolean =>
    moversOf(match, seat).has("human") && modeOf(match).playedBy(seat) !== "friend";
  const people = [...match.players.keys()].filter(isPersonHere);
  const nameAt = (seat: number): string => plainName(match.players[seat].name);
  const isNobodyNamed = people.every((seat) => nameAt(seat) === "");
  const player = people.find((seat) => isNobodyNamed || nameAt(seat) === plainName(ownName));
  const isUsable = player !== undefined && match.game.target <= TARGETS.usual;
  return isUsable ? { match, player } : undefined;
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
