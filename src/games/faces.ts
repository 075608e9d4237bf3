import { FACES, HOLD_MARK } from "../game";
import { areByPeople, type Match } from "../record";

/** How often each face came up, from 1 to 6, by who rolled it. */
export type FaceCounts = Record<"people" | "computer", number[]>;

/** Practice at a daily game throws the same dice again, so it is left out. */
export function facesIn(match: Match): FaceCounts {
  const counts = { people: FACES.map(() => 0), computer: FACES.map(() => 0) };
  if (match.daily?.attempt === "practice") return counts;
  areByPeople(match).forEach((isPerson, move) => {
    const mark = match.game.moves[move];
    if (mark !== HOLD_MARK) counts[isPerson ? "people" : "computer"][Number(mark) - 1]++;
  });
  return counts;
}
