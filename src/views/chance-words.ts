// How chances and mistakes are put into words.

import { isOver, type Game } from "../game";
import type { Match } from "../match/match";
import { kindOf } from "../match/players";
import { isEstimated } from "../strategy/odds";
import type { ReviewedMove } from "../strategy/review";

/** The least cost that earns each name. Errors in Pig are small ones. */
export const GRADES = [
  { least: 0.03, name: "Blunder" },
  { least: 0.01, name: "Mistake" },
  { least: 0.003, name: "Slip" },
];

/** Figures for three or more players are estimates, and so get no decimal. */
function decimalsFor(game?: Game): number {
  return game && isEstimated(game) ? 0 : 1;
}

/** A share too small to show is "<0.1%", and never "0.0%". */
function percent(share: number, game?: Game): string {
  const decimals = decimalsFor(game);
  const step = 10 ** -decimals;
  return 100 * share < step / 2 ? `<${step}%` : `${(100 * share).toFixed(decimals)}%`;
}

/** An open game is never rounded to 0% or 100%. */
export function chanceText(chance: number, game: Game): string {
  if (isOver(game)) return `${100 * chance}%`;
  const step = 10 ** -decimalsFor(game);
  return chance >= 1 - step / 200 ? `>${100 - step}%` : percent(chance, game);
}

export function costText(cost: number, game?: Game): string {
  return cost === 0 ? "0%" : percent(cost, game);
}

export function luckText(luck: number, game?: Game): string {
  const size = percent(Math.abs(luck), game);
  return size.startsWith("<") ? "0%" : (luck > 0 ? "+" : "−") + size;
}

export function gradeOf(cost: number): string {
  return GRADES.find(({ least }) => cost >= least)?.name ?? "Close call";
}

/** Whether a person made the move, and it earns one of those names. */
export function isPersonsError({ players }: Match, { cost, player, index }: ReviewedMove): boolean {
  const isPerson = kindOf(players[player], index) === "human";
  return isPerson && GRADES.some(({ least }) => cost >= least);
}

/** Marks a figure as an estimate, where it is one. */
export function markIfEstimated(figure: string, game: Game): string {
  return isEstimated(game) ? `an estimated ${figure}` : figure;
}
