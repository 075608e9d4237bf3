// How chances, positions and moves are put into words.

import { isOver, type Game } from "../game";
import { moverName } from "../games/credit";
import type { Match } from "../record";
import { lastFace } from "../replay";
import type { ReviewedMove } from "../strategy/review";
import { element, nameTag, type Content } from "../views/dom";

/** The least share that shows with one decimal of a percent. */
const VISIBLE = 0.0005;

/** The least cost that earns each name. Errors in Pig are small ones. */
const GRADES = [
  { least: 0.03, name: "Blunder" },
  { least: 0.01, name: "Mistake" },
  { least: 0.003, name: "Slip" },
];

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** An open game is never rounded to 0% or 100%. */
export function chanceText(chance: number, game: Game): string {
  if (isOver(game)) return `${100 * chance}%`;
  if (chance < VISIBLE) return "<0.1%";
  return chance >= 1 - VISIBLE ? ">99.9%" : percent(chance);
}

export function costText(cost: number): string {
  if (cost === 0) return "0%";
  return cost < VISIBLE ? "<0.1%" : percent(cost);
}

export function luckText(luck: number): string {
  if (Math.abs(luck) < VISIBLE) return "0%";
  return (luck > 0 ? "+" : "−") + percent(Math.abs(luck));
}

export function gradeOf(cost: number): string {
  return GRADES.find(({ least }) => cost >= least)?.name ?? "Close call";
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Ada held at 41–49, with a turn total of 22." The mover's score comes first. */
export function describeMove(match: Match, move: ReviewedMove): Content[] {
  const { before, after, player, index, choice } = move;
  const action = choice === "hold" ? "held" : `rolled a ${lastFace(after)}`;
  const mover = nameTag(moverName(match, player, index));
  return [
    mover,
    ` ${action} at `,
    scoresTag(before, player),
    `, with a turn total of ${before.turnTotal}.`,
  ];
}

/** Both scores, one player's first. */
export function scoresTag({ scores }: Game, player: number): HTMLElement {
  return element("span", { class: "scores" }, `${scores[player]}–${scores[1 - player]}`);
}

export function describeSwing({ chance, before, after }: ReviewedMove): string {
  const [from, to] = [chanceText(chance.before, before), chanceText(chance.after, after)];
  return `Their chance went from ${from} to ${to}.`;
}

export function describeChoice({ choice, best, cost }: ReviewedMove): string {
  const better = best === "roll" ? "Rolling" : "Holding";
  if (choice === best) return `${better} was the best choice.`;
  return `${gradeOf(cost)}: ${better.toLowerCase()} was better, by ${costText(cost)}.`;
}

/** "Ada, Bo and Cy" */
export function nameList(names: readonly string[]): Content[] {
  const before = (index: number): string => (index === names.length - 1 ? " and " : ", ");
  return names.flatMap((name, index) => [index > 0 ? before(index) : "", nameTag(name)]);
}
