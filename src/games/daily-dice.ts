// The daily game's dice. Challenges are replayed with them, so they can never change.

import { FACES, type Game } from "../game";
import { hashOf } from "../hash";
import type { Match } from "../record";
import { nextRollIn } from "../replay";

/** Fixed by the date, the seat, its turn and the roll within that, so no choice changes a later turn. */
export function dailyFace(date: string, { moves, toPlay }: Game): number {
  const { turn, roll } = nextRollIn(moves);
  return FACES[stir(hashOf(`${date}/${toPlay}/${Math.floor(turn / 2)}/${roll}`)) % FACES.length];
}

/** MurmurHash3's last step. Without it, texts that differ only at the end give related faces. */
function stir(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** @deprecated The match's mode has `faceFor`. */
export function fixedFaceIn({ daily, game }: Match): number | undefined {
  return daily && dailyFace(daily.date, game);
}
