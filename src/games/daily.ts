// The daily game: one person, in the first seat, against Perfect, with that date's dice.

import type { ZonedDate } from "../dates";
import { hold, isOver, newGame, roll, type Choice, type Game } from "../game";
import { bestChoice } from "../strategy/chances";
import { positionOf } from "../strategy/position";
import type { Solution } from "../strategy/turn";
import type { Daily } from "../terms";
import { dailyFace } from "./daily-dice";
import { streaksOf } from "./streak";

export const PERSON = 0;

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

/** @deprecated The streak no longer comes from past games. Use `streaksOf` in streak.ts. */
export function streakOf(finished: readonly Daily[], today: ZonedDate): number {
  const onTheDay = finished.filter(({ attempt }) => attempt === "on-the-day");
  return streaksOf([...new Map(onTheDay.map((day) => [day.date, day])).values()], today).current;
}
