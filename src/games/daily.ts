// The daily game: one person, in the first seat, against Perfect, with that date's dice.

import { addDays } from "../dates";
import { hold, isOver, newGame, roll, type Choice, type Game } from "../game";
import { bestChoice } from "../strategy/chances";
import { positionOf } from "../strategy/position";
import type { Solution } from "../strategy/turn";
import type { Daily } from "../terms";
import { dailyFace } from "./daily-dice";

export const PERSON = 0;

/** A move east by more than daylight saving ever makes, in minutes. */
const LONG_FLIGHT = 180;

/** Plays a date to the end, or until `choose` has no more choices for the person. */
export function playDaily(
  solution: Solution,
  date: string,
  choose: (game: Game) => Choice | undefined,
): Game {
  let game = newGame();
  while (!isOver(game)) {
    const choice = game.toPlay === PERSON ? choose(game) : bestChoice(solution, positionOf(game));
    if (!choice) break;
    game = choice === "roll" ? roll(game, dailyFace(date, game)) : hold(game);
  }
  return game;
}

export function playPerfectly(solution: Solution, date: string): Game {
  return playDaily(solution, date, (game) => bestChoice(solution, positionOf(game)));
}

/** Days in a row with a game finished on its own day. Today's can still be played. */
export function streakOf(finished: readonly Daily[], today: Pick<Daily, "date" | "zone">): number {
  const byDate = new Map(
    finished.filter(({ attempt }) => attempt === "on-the-day").map((day) => [day.date, day]),
  );
  const newestFirst = [...byDate.values()].sort((a, b) => b.date.localeCompare(a.date));
  const broken = newestFirst.findIndex(
    (day, index) => !leadsTo(day, newestFirst[index - 1] ?? today),
  );
  return broken === -1 ? newestFirst.length : broken;
}

/** A flight east can skip a date, and one west can turn today back. Neither breaks a streak. */
function leadsTo(day: Daily, next: Pick<Daily, "date" | "zone">): boolean {
  return next.date <= addDays(day.date, next.zone - day.zone >= LONG_FLIGHT ? 2 : 1);
}
