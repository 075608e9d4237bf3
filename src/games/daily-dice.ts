// The daily game's dice. Challenges are replayed with them, so they can never change.

import { FACES, type Game } from "../game";
import { stirredHashOf } from "../hash";
import type { Match } from "../record";
import { nextRollIn } from "../replay";

/** Fixed by the date, the seat, its turn and the roll within that, so no choice changes a later turn. */
export function dailyFace(date: string, { moves, toPlay }: Game): number {
  const { turn, roll } = nextRollIn(moves);
  return FACES[stirredHashOf(`${date}/${toPlay}/${Math.floor(turn / 2)}/${roll}`) % FACES.length];
}

/** @deprecated The match's mode has `faceFor`. */
export function fixedFaceIn({ daily, game }: Match): number | undefined {
  return daily && dailyFace(daily.date, game);
}
