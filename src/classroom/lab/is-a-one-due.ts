// Is a 1 due? How often one came after each run of good rolls.

import { t } from "../../i18n/lab";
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
    if (!isOver) return t("run-so-far", { count: run });
    return run === 0 ? t("run-of-none") : t("run-ended", { count: run });
  },
  readFindings(notebook) {
    const tally = notebook.read(KEY);
    // Each turn is its good rolls, and then one 1.
    const seen = 1 / (meanOf(tally) + 1);
    return {
      headline: { seen, exact: CHANCE_OF_A_ONE, unit: "share", label: t("share-of-ones") },
      charts: [chartOfRuns(tally)],
      answer: t("no-memory"),
    };
  },
};

function chartOfRuns(tally: Tally): Chart {
  return {
    title: t("runs-chart"),
    marks: "bars",
    labels: {
      x: t("good-rolls-in-a-row"),
      y: t("share-of-next-rolls"),
      counts: [t("next-rolls"), t("ones")],
    },
    unit: "share",
    leastTop: 0.4,
    points: Array.from({ length: RUNS_SHOWN }, (_, x) => {
      const { rolls, ones } = rollsAfter(tally, x);
      return { x, counts: [rolls, ones], seen: ones / rolls, exact: CHANCE_OF_A_ONE };
    }),
  };
}
