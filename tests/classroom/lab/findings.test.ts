import { expect, test } from "vitest";
import { plainNumber, toRows } from "../../../src/classroom/lab/findings";
import { IS_A_ONE_DUE } from "../../../src/classroom/lab/is-a-one-due";
import { Notebook } from "../../../src/classroom/lab/notebook";
import { rankEntries } from "../../../src/classroom/lab/ranking";
import { whenToStop } from "../../../src/classroom/lab/when-to-stop";
import { LAB_TALLIES } from "../../../src/storage/lab-runs";
import { dieShowing } from "../../support/random";
import { openTable } from "../../support/table";

const newNotebook = () => new Notebook(openTable().storedValue(LAB_TALLIES));

const holdingAt = (number, game = "pig") => whenToStop({ game, rule: "hold-at", number });

function notebookOf(...runs) {
  const notebook = newNotebook();
  for (const [experiment, turns, faces] of runs)
    notebook.add(experiment.key, experiment.play(turns, dieShowing(faces)));
  return notebook;
}

test.each([
  ["pig", "hold-at", "hold at 20 or 21, for 8.14"],
  ["pig", "roll-times", "roll 5 or 6 times, for 8.04"],
  ["losing-2", "hold-at", "hold at 19 or 20, for 7.79"],
  ["losing-6", "hold-at", "hold at 15 or 16, for 6.15"],
  ["two-dice", "hold-at", "hold at 19, for 8.10"],
])("in %s, the best %s rule is to %s", (game, rule, best) => {
  expect(whenToStop({ game, rule, number: 1 }).readFindings(newNotebook()).answer).toContain(best);
});

test("runs of one rule add up, and every rule tried in that game keeps its point", () => {
  const notebook = notebookOf(
    [holdingAt(6), 1, "6"],
    [holdingAt(50), 1, "1"],
    [holdingAt(6), 2, "451"],
    [holdingAt(7, "losing-6"), 1, "55"],
  );
  const { headline, charts } = holdingAt(6).readFindings(notebook);
  expect(headline.seen).toBe(5);
  expect(toRows(charts[1], false, plainNumber)).toEqual([
    ["Hold at", "Turns", "Mean points a turn, seen"],
    [6, 3, 5],
    [50, 1, 0],
  ]);
});

test("a chart's rows give nothing exact away until asked", () => {
  const [chart] = IS_A_ONE_DUE.readFindings(notebookOf([IS_A_ONE_DUE, 2, "141"])).charts;
  expect(toRows(chart, false, plainNumber).slice(1)).toEqual([
    [0, 2, 1, 0.5],
    [1, 1, 1, 1],
  ]);
  expect(toRows(chart, true, plainNumber)[3]).toEqual([2, 0, 0, "", 0.1666667]);
});

test("the share of 1s counts every roll", () => {
  expect(IS_A_ONE_DUE.readFindings(notebookOf([IS_A_ONE_DUE, 2, "14561"])).headline.seen).toBe(
    2 / 5,
  );
});

test("a ranking leaves out each entry's games against itself, and ties share a place", () => {
  const seen = [
    [0.5, 0.2, 0.2],
    [0.8, 0.5, 0.5],
    [0.8, 0.5, 0.5],
  ];
  const report = {
    entries: [..."ABC"].map((name) => ({ name })),
    results: { seen, exact: seen, againstPerfect: [] },
  };
  expect(rankEntries(report, "seen").map(({ name, place, seen }) => [name, place, seen])).toEqual([
    ["B", 1, 0.65],
    ["C", 1, 0.65],
    ["A", 3, 0.2],
  ]);
});
