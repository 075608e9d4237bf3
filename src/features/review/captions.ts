// A reviewed move in words.

import { chanceText, costText, gradeOf } from "../../kit/chances";
import { scoresElement } from "../../kit/words";
import { nameOf } from "../../players";
import type { Match } from "../../record";
import { lastFace, lastOutcome } from "../../replay";
import type { ReviewedMove } from "../../strategy/review";
import { nameElement, type Content } from "../../views/dom";

/** "Ada held at 41–49, banking 22." The mover's score comes first. */
export function describeMove({ players }: Match, move: ReviewedMove): Content[] {
  const { before, after, player, index, choice } = move;
  const action = choice === "hold" ? "held" : `rolled a ${lastFace(after)}`;
  const effect = {
    rolled: `making ${after.turnTotal} at stake`,
    bust: `losing ${before.turnTotal || "the turn"}`,
    held: `banking ${before.turnTotal}`,
    won: "and won",
  }[lastOutcome(after)];
  const mover = nameElement(nameOf(players, player, index));
  return [mover, ` ${action} at `, scoresElement(before, player), `, ${effect}.`];
}

export function describeSwing({ chance, before, after }: ReviewedMove): string {
  const [from, to] = [chanceText(chance.before, before), chanceText(chance.after, after)];
  return `Their chance went from ${from} to ${to}.`;
}

export function describeChoice({ choice, best, cost, before }: ReviewedMove): string {
  const better = best === "roll" ? "Rolling" : "Holding";
  if (choice === best) return `${better} was the best choice.`;
  return `${gradeOf(cost)}: ${better.toLowerCase()} was better, by ${costText(cost, before)}.`;
}
