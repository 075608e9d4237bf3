// What a player has done on one date. It is kept for itself, so deleting games doesn't touch it.

import { addDays, type ZonedDate } from "../dates";
import { isOver, newGame, type Game } from "../game";
import { DAMAGED, isFields, readVersioned, type Fields, type Parsed } from "../parsing";
import { applyMove } from "../replay";
import { isDate } from "../terms";

const VERSION = 1;
const MOVES = /^[1-6H]+$/;
export const CALLS_A_DAY = 5;

export interface Day extends ZonedDate {
  /** Whether it counts for the streak. Only then does its zone matter. */
  readonly isEarned: boolean;
  /** The finished game: the scored try or, if that was discarded, the first practice. */
  readonly game?: { readonly moves: string; readonly isScored: boolean };
  /** For each call that has been answered, whether the answer was right. */
  readonly calls: readonly boolean[];
  /** Whether the calls were begun on their own day. */
  readonly areCallsOnTime: boolean;
}

export function blankDay(date: string): Day {
  return { date, zone: 0, isEarned: false, calls: [], areCallsOnTime: false };
}

export function areCallsDone({ calls }: Day): boolean {
  return calls.length === CALLS_A_DAY;
}

/** Whether finishing on one date earns another. What was begun on its day may be finished on the next. */
export function earnsDay(date: string, finishedOn: string, wasBegunOnTime: boolean): boolean {
  return finishedOn === date || (wasBegunOnTime && finishedOn <= addDays(date, 1));
}

/** Adds what is new, and takes nothing back, so merging the same day twice changes nothing. */
export function mergeDays(ours: Day, theirs: Day): Day {
  const takesTheirGame = !ours.game || (!ours.game.isScored && theirs.game?.isScored);
  return {
    date: ours.date,
    zone: theirs.isEarned && !ours.isEarned ? theirs.zone : ours.zone,
    isEarned: ours.isEarned || theirs.isEarned,
    game: takesTheirGame ? theirs.game : ours.game,
    calls: [...ours.calls, ...theirs.calls.slice(ours.calls.length)],
    areCallsOnTime: (ours.calls.length > 0 ? ours : theirs).areCallsOnTime,
  };
}

/** Replays the day's game. Reading a day doesn't, since a streak needs every day there is. */
export function finishedGameOf({ game }: Day): Game | undefined {
  const replayed = [...(game?.moves ?? "")].reduce(applyMove, newGame());
  return isOver(replayed) ? replayed : undefined;
}

export function formatDay({ date, zone, isEarned, game, calls, areCallsOnTime }: Day): string {
  return JSON.stringify({ version: VERSION, date, zone, isEarned, game, calls, areCallsOnTime });
}

export function readDay(data: unknown): Parsed<Day> {
  return readVersioned<Day>(data, VERSION, (fields) =>
    isDay(fields) ? { value: fields } : DAMAGED,
  );
}

function isDay(fields: Fields): fields is Fields & Day {
  const { date, zone, isEarned, game, calls, areCallsOnTime } = fields;
  return (
    isDate(date) &&
    Number.isInteger(zone) &&
    (game === undefined || isGame(game)) &&
    Array.isArray(calls) &&
    calls.length <= CALLS_A_DAY &&
    [isEarned, areCallsOnTime, ...calls].every(isBoolean)
  );
}

function isGame(game: unknown): boolean {
  if (!isFields(game) || typeof game.moves !== "string") return false;
  return MOVES.test(game.moves) && isBoolean(game.isScored);
}

function isBoolean(value: unknown): boolean {
  return typeof value === "boolean";
}
