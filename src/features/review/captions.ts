// A reviewed move in words.

import { nameElement, type Content } from "../../lib/dom";
import type { Match } from "../../match/match";
import { nameOf } from "../../match/names";
import { startingKindOf } from "../../match/players";
import { TRIFLE, type ReviewedMove } from "../../strategy/review";
import { chanceText, costText, gradeOf } from "../../views/chance-words";
import { scoresElement } from "../../views/game-words";
import { throwText } from "../../views/rule-words";

/** "Ada held at 41–49, and kept 22." The mover's score comes first. */
export function describeMove({ players }: Match, move: ReviewedMove): Content[] {
  const { before, after, player, index, faces, points, outcome } = move;
  const action = faces.length > 0 ? `rolled ${throwText(faces)}` : "held";
  const effect = {
    rolled: `for a turn total of ${after.turnTotal}`,
    bust: `and lost ${before.turnTotal || "the turn"}`,
    wiped: `and lost all ${points}`,
    held: `and kept ${before.turnTotal}`,
    won: "and won",
  }[outcome];
  const mover = nameElement(nameOf(players, player, index));
  return [mover, ` ${action} at `, scoresElement(before, player), `, ${effect}.`];
}

export function describeSwing({ chance, before, after }: ReviewedMove): string {
  const [from, to] = [chanceText(chance.before, before), chanceText(chance.after, after)];
  return `Their chance to win went from ${from} to ${to}.`;
}

export function describeChoice(match: Match, { choice, best, cost, before }: ReviewedMove): string {
  const better = best === "roll" ? "Rolling" : "Holding";
  if (choice === best) return `${better} was the best choice.`;
  if (cost < TRIFLE) return "Rolling and holding were about as good.";
  const margin = `was better, by ${costText(cost, before)}.`;
  return wantsGrades(match)
    ? `${gradeOf(cost)}: ${better.toLowerCase()} ${margin}`
    : `${better} ${margin}`;
}

/** A game between people is for fun, so nobody is told of a blunder unless they asked the coach. */
function wantsGrades({ helped, players }: Match): boolean {
  return helped || players.some((player) => startingKindOf(player) !== "human");
}
