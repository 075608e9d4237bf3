// When should I stop? How one rule's turns fall, and every rule's mean beside the others'.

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
import { formatted, type Chart, type Findings, type Point } from "./findings";
import type { DiceExperiment, Notebook } from "./notebook";

type Stopping = Pick<LabSetup, "game" | "rule" | "number">;

const GAME_NAMES = {
  pig: "Pig",
  "losing-2": "A 2 loses",
  "losing-6": "A 6 loses",
  "two-dice": "Two dice",
};
/** The chart of rules goes at least as far as `leastShown`, which is well past the best. */
const RULES = {
  "hold-at": { axis: "Hold at", leastShown: 40, words: (number: string) => `hold at ${number}` },
  "roll-times": {
    axis: "Number of rolls",
    leastShown: 15,
    words: (number: string) => (number === "1" ? "roll once" : `roll ${number} times`),
  },
};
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
      if (points.includes(0)) return `A ${game.losingFace}! This turn scores 0.`;
      return isOver ? `Stop! This turn scores ${sumOf(points)}.` : `${sumOf(points)} so far…`;
    },
    findingsIn: (notebook) => findingsOf(stopping, notebook),
  };
}

function findingsOf(stopping: Stopping, notebook: Notebook): Findings {
  const rules = chartOfRules(stopping, notebook);
  return {
    headline: { ...rules.points[stopping.number - 1], unit: "points", label: "points a turn" },
    charts: [chartOfScores(stopping, notebook.read(keyOf(stopping))), rules],
    answer: bestRuleIn(rules.points, stopping),
  };
}

function chartOfScores(stopping: Stopping, tally: Tally): Chart {
  const turns = sumOf(tally);
  return {
    title: `${GAME_NAMES[stopping.game]}: ${RULES[stopping.rule].words(`${stopping.number}`)}`,
    marks: "bars",
    labels: { x: "Points in the turn", y: "Share of turns", counts: ["Turns"] },
    unit: "share",
    leastTop: 0,
    points: exactOf(stopping).map((exact, x) => {
      const count = tally[x] ?? 0;
      return { x, counts: [count], seen: count / turns, exact };
    }),
  };
}

function chartOfRules(stopping: Stopping, notebook: Notebook): Chart {
  const { axis, leastShown } = RULES[stopping.rule];
  const rules = Array.from({ length: STOP_NUMBERS[stopping.rule].most }, (_, index) => ({
    ...stopping,
    number: index + 1,
  }));
  const tried = rules.filter((rule) => notebook.read(keyOf(rule)).length > 0);
  const shown = Math.max(leastShown, stopping.number, ...tried.map(({ number }) => number));
  return {
    title: "Every rule that you have tried",
    marks: "dots",
    labels: { x: axis, y: "Mean points a turn", counts: ["Turns"] },
    unit: "points",
    leastTop: 10,
    chosenX: stopping.number,
    points: rules.slice(0, shown).map((rule) => {
      const tally = notebook.read(keyOf(rule));
      return {
        x: rule.number,
        counts: [sumOf(tally)],
        seen: meanOf(tally),
        exact: meanOf(exactOf(rule)),
      };
    }),
  };
}

function bestRuleIn(points: readonly Point[], { rule }: Stopping): string {
  const most = Math.max(...points.map(({ exact }) => exact));
  const best = points.filter(({ exact }) => most - exact < ROUNDING).map(({ x }) => x);
  return `The best is to ${RULES[rule].words(best.join(" or "))}, for ${formatted(most, "points")} points a turn.`;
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
