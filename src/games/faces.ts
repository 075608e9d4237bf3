import { FACES } from "../game";
import { areByPeople, type Match } from "../record";
import { movesOf } from "../replay";
import { modeOf } from "../terms";

/** How often each face came up, from 1 to 6, by who rolled it. */
export type FaceCounts = Record<"people" | "computer", number[]>;

/** @deprecated The page no longer counts the faces rolled. */
export function facesIn(match: Match): FaceCounts {
  const counts = { people: FACES.map(() => 0), computer: FACES.map(() => 0) };
  if (!modeOf(match).countsInStatistics) return counts;
  const isByPerson = areByPeople(match);
  movesOf(match.game).forEach(({ face }, move) => {
    if (face) counts[isByPerson[move] ? "people" : "computer"][face - 1]++;
  });
  return counts;
}
