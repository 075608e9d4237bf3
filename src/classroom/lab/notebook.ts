// What the dice have done since the page opened.

import { addTallies, type DiceGame, type Die, type Tally } from "../../strategy/lab/turns";
import type { Findings } from "./findings";

/** An experiment that plays turn after turn. */
export interface DiceExperiment {
  /** It differs for every set-up, so that the turns of two are never mixed. */
  readonly key: string;
  readonly game: DiceGame;
  play(turns: number, die: Die): Tally;
  /** Words for a turn so far, from the points of each roll. A losing roll has 0. */
  describe(points: readonly number[], isOver: boolean): string;
  findingsIn(notebook: Notebook): Findings;
}

export class Notebook {
  private readonly tallies = new Map<string, Tally>();

  read(key: string): Tally {
    return this.tallies.get(key) ?? [];
  }

  add(key: string, tally: Tally): void {
    this.tallies.set(key, addTallies(this.read(key), tally));
  }
}
