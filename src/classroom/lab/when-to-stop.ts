// When should I stop? How one rule's turns fall, and every rule's mean beside the others'.

import { formatList } from "../../i18n/format";
import { t } from "../../i18n/lab";
import { sumOf } from "../../lib/numbers";
import { STOP_NUMBERS, type LabSetup } from "../../storage/lab-setup";
import {
  DICE_GAMES,
  exactTurn,
  meanOf,
  playTurns,
  type StopRule,
  type Tally,
} from "../../strategy/lab/turns";
import { formatValue, type Chart, type Findings, type Point } from "./findings";
import type { DiceExperiment, Notebook } from "./notebook";

type Stopping = Pick<LabSetup, "game" | "rule" | "number">;

/** The chart of rules goes at least this far, which is well past the best. */
const LEAST_SHOWN = { "hold-at": 40, "roll-times": 15 } as const;
/** Two rules whose exact means differ by less are equally good. */
const ROUNDING = 1e-9;

const exactTurns = new Map<string, Tally>();

export function whenToStop(stopping: Stopping): DiceExperiment {
  const game = DICE_GAMES[stopping.game];
  return {
    key: keyOf(stopping),
    owns: (key) => key.split(" ")[0] in DICE_GAMES,
    game,
    play: (turns, die) => playTurns(game, ruleOf(stopping), turns, die),
    describe(points, isOver) {
      if (points.includes(0)) return t("turn-loses", { face: game.losingFace });
      return isOver
        ? t("turn-stops", { points: sumOf(points) })
        : t("turn-so-far", { points: sumOf(points) });
    },
    readFindings: (notebook) => composeFindings(stopping, notebook),
  };
}

function composeFindings(stopping: Stopping, notebook: Notebook): Findings {
  const rules = chartOfRules(stopping, notebook);
  return {
    headline: { ...rules.points[stopping.number - 1], unit: "points", label: t("points-a-turn") },
    charts: [chartOfScores(stopping, notebook.read(keyOf(stopping))), rules],
    answer: describeBestRule(rules.points, stopping),
  };
}

function chartOfScores(stopping: Stopping, tally: Tally): Chart {
  const turns = sumOf(tally);
  return {
    title: t(`scores-of-${stopping.rule}`, {
      game: t(`lab-game-${stopping.game}`),
      count: stopping.number,
    }),
    marks: "bars",
    labels: { x: t("points-in-the-turn"), y: t("share-of-turns"), counts: [t("turns")] },
    unit: "share",
    leastTop: 0,
    points: exactOf(stopping).map((exact, x) => {
      const count = tally[x] ?? 0;
      return { x, counts: [count], seen: count / turns, exact };
    }),
  };
}

function chartOfRules(stopping: Stopping, notebook: Notebook): Chart {
  const points = listRulesToChart(stopping, notebook).map((rule) => {
    const tally = notebook.read(keyOf(rule));
    const means = { seen: meanOf(tally), exact: meanOf(exactOf(rule)) };
    return { x: rule.number, counts: [sumOf(tally)], ...means };
  });
  return {
    title: t("rules-chart"),
    marks: "dots",
    labels: { x: t(`axis-${stopping.rule}`), y: t("mean-points-a-turn"), counts: [t("turns")] },
    unit: "points",
    leastTop: 10,
    chosenX: stopping.number,
    points,
  };
}

/** From 1 up to the highest number that has been chosen or tried. */
function listRulesToChart(stopping: Stopping, notebook: Notebook): Stopping[] {
  const length = STOP_NUMBERS[stopping.rule].most;
  const rules = Array.from({ length }, (_, index) => ({ ...stopping, number: index + 1 }));
  const tried = rules.filter((rule) => notebook.read(keyOf(rule)).length > 0);
  const numbers = [stopping, ...tried].map(({ number }) => number);
  return rules.slice(0, Math.max(LEAST_SHOWN[stopping.rule], ...numbers));
}

function describeBestRule(points: readonly Point[], { rule }: Stopping): string {
  const most = Math.max(...points.map(({ exact }) => exact));
  const best = points.filter(({ exact }) => most - exact < ROUNDING).map(({ x }) => x);
  return t(`best-rule-${rule}`, {
    best: formatList(best.map(String), "disjunction"),
    mean: formatValue(most, "points"),
  });
}

function exactOf(stopping: Stopping): Tally {
  const key = keyOf(stopping);
  const turn = exactTurns.get(key) ?? exactTurn(DICE_GAMES[stopping.game], ruleOf(stopping));
  exactTurns.set(key, turn);
  return turn;
}

function ruleOf({ rule, number }: Stopping): StopRule {
  return rule === "hold-at" ? { holdAt: number } : { rollTimes: number };
}

function keyOf({ game, rule, number }: Stopping): string {
  return `${game} ${rule} ${number}`;
}
