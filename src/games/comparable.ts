import { TARGETS } from "../game";
import type { Match } from "../record";
import { modeOf } from "../terms";

/** Whether a game's choices say how well someone plays: it is for two, to 100, with no help and unknown dice. */
export function isComparable(match: Match): boolean {
  const { scores, target } = match.game;
  const isUsual = scores.length === 2 && target === TARGETS.usual;
  return isUsual && !match.helped && modeOf(match).countsInStatistics;
}
