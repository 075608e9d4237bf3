// Is a 1 due? How often one came after each run of good rolls.

import { CHANCE_OF_A_ONE, playRuns, rollsAfter } from "../../strategy/lab/runs";
import { DICE_GAMES, meanOf, type Tally } from "../../strategy/lab/turns";
import type { Chart } from "./findings";
import type { DiceExperiment } from "./notebook";

const KEY = "runs";
const RUNS_SHOWN = 10;

export const IS_A_ONE_DUE: DiceExperiment = {
  key: KEY,
  owns: (key) => key === KEY,
  game: DICE_GAMES.pig,
  play: playRuns,
  describe(points, isOver) {
    const run = points.filter((each) => each > 0).length;
    if (!isOver) return `${run} in a row so far…`;
    return run === 0 ? "A 1 at once!" : `${run} in a row, and then a 1.`;
  },
  findingsIn(notebook) {
    const tally = notebook.read(KEY);
    // Each turn is its good rolls, and then one 1.
    const seen = 1 / (meanOf(tally) + 1);
    return {
      headline: { seen, exact: CHANCE_OF_A_ONE, unit: "share", label: "of rolls were 1s" },
      charts: [chartOfRuns(tally)],
      answer: "Never. A die has no memory: after any run, the chance of a 1 is 1 in 6.",
    };
  },
};

function chartOfRuns(tally: Tally): Chart {
  return {
    title: "How often the next roll was a 1",
    marks: "bars",
    labels: { x: "Good rolls in a row", y: "Share of next rolls", counts: ["Next rolls", "1s"] },
    unit: "share",
    leastTop: 0.4,
    points: Array.from({ length: RUNS_SHOWN }, (_, x) => {
      const { rolls, ones } = rollsAfter(tally, x);
      return { x, counts: [rolls, ones], seen: ones / rolls, exact: CHANCE_OF_A_ONE };
    }),
  };
}
