// The daily game: one person, in the first seat, against Perfect, with that date's dice.

import { hold, isOver, newGame, roll, type Choice, type Game } from "../../game";
import { nextDailyFace } from "../../match/daily-dice";
import { movesOf } from "../../match/replay";
import type { Challenge } from "../../storage/links/challenge-link";
import { bestChoice } from "../../strategy/chances";
import { positionOf } from "../../strategy/strategies";
import type { Solution } from "../../strategy/turn";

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
    game = choice === "roll" ? roll(game, nextDailyFace(date, game)) : hold(game);
  }
  return game;
}

export function playPerfectly(solution: Solution, date: string): Game {
  return playDaily(solution, date, (game) => bestChoice(solution, positionOf(game)));
}

export function toChallenge(date: string, name: string, game: Game): Challenge {
  const rolls = [0];
  for (const { outcome } of movesOf(game).filter(({ player }) => player === PERSON)) {
    if (outcome === "held") rolls.push(0);
    else rolls[rolls.length - 1]++;
  }
  return { date, name, rolls };
}

/** Replays a challenge's choices. Null if they stop short of the game's end, or run past it. */
export function replayChallenge(solution: Solution, { date, rolls }: Challenge): Game | null {
  const runs = rolls.flatMap((count): Choice[] => [...Array<Choice>(count).fill("roll"), "hold"]);
  const choices = runs.slice(0, -1).reverse();
  const game = playDaily(solution, date, () => choices.pop());
  return isOver(game) && choices.length === 0 ? game : null;
}
