// What the dice have done, experiment by experiment.

import type { StoredValue } from "../../storage/stored-value";
import { addTallies, type DiceGame, type Die, type Tally } from "../../strategy/lab/turns";
import type { Findings } from "./findings";

/** An experiment that plays turn after turn. */
export interface DiceExperiment {
  /** The key of this set-up's tally, so that the turns of two set-ups are never mixed. */
  readonly key: string;
  /** Whether a key is one of this experiment's, under any set-up. */
  owns(key: string): boolean;
  readonly game: DiceGame;
  play(turns: number, die: Die): Tally;
  /** Words for a turn so far, from the points of each roll. A losing roll has 0. */
  describe(points: readonly number[], isOver: boolean): string;
  readFindings(notebook: Notebook): Findings;
}

type Tallies = Record<string, Tally>;

export class Notebook {
  constructor(private readonly stored: StoredValue<{ tallies: Tallies }>) {}

  read(key: string): Tally {
    return this.stored.read().tallies[key] ?? [];
  }

  add(key: string, tally: Tally): void {
    this.stored.write({
      tallies: { ...this.stored.read().tallies, [key]: addTallies(this.read(key), tally) },
    });
  }

  /** Clears an experiment's turns, and returns the function that adds them back. */
  clear({ owns }: DiceExperiment): () => void {
    const pages = Object.entries(this.stored.read().tallies);
    this.stored.write({ tallies: Object.fromEntries(pages.filter(([key]) => !owns(key))) });
    return () => pages.filter(([key]) => owns(key)).forEach(([key, tally]) => this.add(key, tally));
  }
}
