// The run buttons: they play more turns of whichever dice experiment is open.

import { t } from "../../i18n/lab";
import { sumOf } from "../../lib/numbers";
import { createQuickDie, throwDie } from "../../lib/random";
import { mapInSlices } from "../../lib/slices";
import { addTallies, type Tally } from "../../strategy/lab/turns";
import { offerAction } from "../../views/notice";
import type { Rows } from "../csv";
import { plainNumber, toRows } from "./findings";
import type { DiceExperiment, Notebook } from "./notebook";
import { drawFindings } from "./views/findings";
import type { TurnTray } from "./views/turn-tray";

/** Few enough that a slow phone can answer a tap between two batches. */
const TURNS_AT_ONCE = 5000;

export class DiceRuns {
  /** How often Start again has been pressed. Turns that end after it are not noted. */
  private starts = 0;
  private drawnKey = "";
  private readonly quickDie = createQuickDie();

  constructor(
    private readonly notebook: Notebook,
    private readonly tray: TurnTray,
    private readonly onChange: () => void,
  ) {}

  /** Plays turns. A single turn is shown roll by roll. Of many turns, the tray shows only one. */
  async play(experiment: DiceExperiment, turns: number): Promise<void> {
    const { starts } = this;
    const { faces, tally } = playOneTurn(experiment);
    const note = (...tallies: Tally[]): void => {
      if (starts === this.starts) this.notebook.add(experiment.key, tallies.reduce(addTallies));
      this.onChange();
    };
    if (turns === 1) return this.tray.playOut(experiment, faces, () => note(tally));
    this.tray.show(experiment, faces);
    const others = await mapInSlices(batchesOf(turns - 1), (batch) =>
      experiment.play(batch, this.quickDie),
    );
    note(tally, ...others);
  }

  startAgain(experiment: DiceExperiment): void {
    const putBack = this.notebook.clear(experiment);
    const undo = (): void => {
      putBack();
      this.onChange();
    };
    this.starts++;
    this.drawnKey = "";
    this.onChange();
    offerAction(t("turns-cleared"), t("undo"), undo);
  }

  draw(experiment: DiceExperiment, showsExact: boolean): void {
    const isAnother = experiment.key !== this.drawnKey;
    this.drawnKey = experiment.key;
    if (isAnother) this.tray.show(experiment, []);
    const turns = sumOf(this.notebook.read(experiment.key));
    drawFindings(experiment.readFindings(this.notebook), turns, showsExact);
  }

  /** Each chart's table, one under the other. */
  rows(experiment: DiceExperiment, showsExact: boolean): Rows {
    const { charts } = experiment.readFindings(this.notebook);
    return charts
      .flatMap((chart) => [[], [chart.title], ...toRows(chart, showsExact, plainNumber)])
      .slice(1);
  }
}

function playOneTurn(experiment: DiceExperiment): { faces: number[]; tally: Tally } {
  const faces: number[] = [];
  const tally = experiment.play(1, () => {
    const face = throwDie();
    faces.push(face);
    return face;
  });
  return { faces, tally };
}

function batchesOf(turns: number): number[] {
  const whole = Array<number>(Math.floor(turns / TURNS_AT_ONCE)).fill(TURNS_AT_ONCE);
  return [...whole, turns % TURNS_AT_ONCE];
}
