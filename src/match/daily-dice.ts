// The daily game's dice. Challenges are replayed with them, so they can never change.

import { FACES, type Game } from "../game";
import { stirredHashOf } from "../lib/hash";
import { turnsOf } from "./replay";

/** A roll's place in a game: the seat, that seat's turn, and the roll in it, each from 0. */
interface RollPlace {
  readonly seat: number;
  readonly turn: number;
  readonly roll: number;
}

/** The face that the next roll of a date's game gives. */
export function nextDailyFace(date: string, game: Game): number {
  const ownTurns = turnsOf(game).filter(({ player }) => player === game.toPlay);
  const inProgress = ownTurns.at(-1)?.outcome === "rolled" ? ownTurns.pop() : undefined;
  const roll = inProgress?.throws.length ?? 0;
  return dailyFace(date, { seat: game.toPlay, turn: ownTurns.length, roll });
}

/** Hashes the date and the roll's place into a face, so no choice changes a later turn's dice. */
export function dailyFace(date: string, { seat, turn, roll }: RollPlace): number {
  return FACES[stirredHashOf(`${date}/${seat}/${turn}/${roll}`) % FACES.length];
}
