// A reviewed move in words.

import { t } from "../../i18n/dialogs";
import { nameElement, type Content } from "../../lib/dom";
import type { Match } from "../../match/match";
import { nameOf } from "../../match/names";
import { startingKindOf } from "../../match/players";
import { TRIFLE, type ReviewedMove } from "../../strategy/review";
import { chanceText, costText, gradeOf } from "../../views/chance-words";
import { scoresElement, throwText } from "../../views/game-words";

/** "Ada held at 41–49, and kept 22." The mover's score comes first. */
export function describeMove({ players }: Match, move: ReviewedMove): Content[] {
  const { before, player, index, faces, points, outcome } = move;
  const values = {
    mover: nameElement(nameOf(players, player, index)),
    dice: throwText(faces),
    scores: scoresElement(before, player),
    points,
  };
  return t.parts(
    outcome === "bust" && points === 0 ? "move-nothing-lost" : `move-${outcome}`,
    values,
  );
}

export function describeSwing({ chance, before, after }: ReviewedMove): string {
  const from = chanceText(chance.before, before);
  const to = chanceText(chance.after, after);
  return t("chance-swing", { from, to });
}

export function describeChoice(match: Match, { choice, best, cost, before }: ReviewedMove): string {
  if (choice === best) return t(`best-was-${best}`);
  if (cost < TRIFLE) return t("choices-were-even");
  const verdict = t(`better-was-${best}`, { cost: costText(cost, before) });
  return wantsGrades(match) ? t("graded", { grade: gradeOf(cost), verdict }) : verdict;
}

/** A game among friends is for fun, so it has no "blunders" unless the coach was on. */
function wantsGrades({ helped, players }: Match): boolean {
  return helped || players.some((player) => startingKindOf(player) !== "human");
}
