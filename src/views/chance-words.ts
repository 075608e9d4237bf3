// How chances and mistakes are put into words.

import { isOver, type Game } from "../game";
import { t } from "../i18n/dialogs";
import { formatPercent } from "../i18n/format";
import type { Match } from "../match/match";
import { kindOf } from "../match/players";
import { isEstimated } from "../strategy/odds";
import type { ReviewedMove } from "../strategy/review";

/** The names for a wrong choice, by the least chance to win that it must cost. */
export const GRADES = [
  { least: 0.03, name: "blunder" },
  { least: 0.01, name: "mistake" },
  { least: 0.003, name: "slip" },
] as const;

/** Figures for three or more players are estimates, and so get no decimal. */
function decimalsFor(game?: Game): number {
  return game && isEstimated(game) ? 0 : 1;
}

/** The smallest share that the decimals can show. */
function stepFor(game?: Game): number {
  return 10 ** -decimalsFor(game) / 100;
}

/** A share too small to show is "<0.1%", and never "0.0%". */
function percent(share: number, game?: Game): string {
  const step = stepFor(game);
  const decimals = decimalsFor(game);
  return share < step / 2 ? `<${formatPercent(step, decimals)}` : formatPercent(share, decimals);
}

/** An open game is never rounded to 0% or 100%. */
export function chanceText(chance: number, game: Game): string {
  if (isOver(game)) return formatPercent(chance, 0);
  const step = stepFor(game);
  return chance >= 1 - step / 2 ? `>${percent(1 - step, game)}` : percent(chance, game);
}

export function costText(cost: number, game?: Game): string {
  return cost === 0 ? formatPercent(0, 0) : percent(cost, game);
}

export function luckText(luck: number, game?: Game): string {
  const size = percent(Math.abs(luck), game);
  return size.startsWith("<") ? formatPercent(0, 0) : (luck > 0 ? "+" : "−") + size;
}

export function gradeOf(cost: number): string {
  return t(`grade-${GRADES.find(({ least }) => cost >= least)?.name ?? "close"}`);
}

/** Whether a person made a move, and it cost enough to have a grade. */
export function isPersonsError({ players }: Match, { cost, player, index }: ReviewedMove): boolean {
  const isPerson = kindOf(players[player], index) === "human";
  return isPerson && GRADES.some(({ least }) => cost >= least);
}

/** Marks a figure or a heading as an estimate, in a game for three or more. */
export function markIfEstimated(figure: string, game: Game): string {
  return isEstimated(game) ? t("estimated", { figure }) : figure;
}
