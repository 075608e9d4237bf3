// What a player has done on one date. It is stored apart from the games, which can be deleted.

import * as v from "valibot";
import { isOver, newGame, type Game } from "../game";
import { addDays, type ZonedDate } from "../lib/dates";
import { applyMoves } from "../match/replay";
import { CALLS_A_DAY } from "../strategy/quiz-positions";
import { DAY_PREFIX } from "./day-keys";
import { DateSchema, jsonFormat, type Format, type Schema } from "./format";

export interface Day extends ZonedDate {
  /** Whether the day counts for the streak. Only then does its zone matter. */
  readonly isEarned: boolean;
  /** The finished game: the scored try or, if that was discarded, the first practice. */
  readonly game?: { readonly moves: string; readonly isScored: boolean };
  /** For each call that has been answered, whether the answer was right. */
  readonly calls: readonly boolean[];
  /** Whether the calls were begun on their own day. */
  readonly wasQuizStartedOnTime: boolean;
}

/** `wasQuizStartedOnTime` is stored as `areCallsOnTime`. */
export const DayFieldsSchema: Schema<Day> = v.pipe(
  v.object({
    date: DateSchema,
    zone: v.pipe(v.number(), v.integer()),
    isEarned: v.boolean(),
    game: v.optional(
      v.object({ moves: v.pipe(v.string(), v.regex(/^[1-6H]+$/)), isScored: v.boolean() }),
    ),
    calls: v.pipe(v.array(v.boolean()), v.maxLength(CALLS_A_DAY)),
    areCallsOnTime: v.boolean(),
  }),
  v.transform(({ areCallsOnTime, ...day }) => ({ ...day, wasQuizStartedOnTime: areCallsOnTime })),
);

export function dayFormat(date: string): Format<Day> {
  return jsonFormat<Day>({
    key: DAY_PREFIX + date,
    empty: blankDay(date),
    schema: v.pipe(
      DayFieldsSchema,
      v.check((day) => day.date === date),
    ),
    toFields: ({ zone, isEarned, game, calls, wasQuizStartedOnTime: areCallsOnTime }) => ({
      date,
      zone,
      isEarned,
      game,
      calls,
      areCallsOnTime,
    }),
  });
}

export function formatDay(day: Day): string {
  return dayFormat(day.date).format(day);
}

export function blankDay(date: string): Day {
  return { date, zone: 0, isEarned: false, calls: [], wasQuizStartedOnTime: false };
}

export function areCallsDone({ calls }: Day): boolean {
  return calls.length === CALLS_A_DAY;
}

export function countRightCalls({ calls }: Day): number {
  return calls.filter(Boolean).length;
}

/** Whether a finish counts for the streak. What began on its day may end on the next. */
export function earnsDay(date: string, finishedOn: string, wasBegunOnTime: boolean): boolean {
  return finishedOn === date || (wasBegunOnTime && finishedOn <= addDays(date, 1));
}

/** Merges two copies of a day. Nothing is taken back, so merging twice changes nothing. */
export function mergeDays(ours: Day, theirs: Day): Day {
  const takesTheirGame = !ours.game || (!ours.game.isScored && theirs.game?.isScored);
  return {
    date: ours.date,
    zone: theirs.isEarned && !ours.isEarned ? theirs.zone : ours.zone,
    isEarned: ours.isEarned || theirs.isEarned,
    game: takesTheirGame ? theirs.game : ours.game,
    calls: [...ours.calls, ...theirs.calls.slice(ours.calls.length)],
    wasQuizStartedOnTime: (ours.calls.length > 0 ? ours : theirs).wasQuizStartedOnTime,
  };
}

/** Replays a day's game. That is not done on reading, since a streak reads every day. */
export function finishedGameOf({ game }: Day): Game | undefined {
  const replayed = applyMoves(newGame(), game?.moves ?? "");
  return isOver(replayed) ? replayed : undefined;
}
