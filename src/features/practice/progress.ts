// How far the player has come in Practise.

import { DAMAGED, isCount, type Fields, type Parsed } from "../../parsing";
import { jsonFormat, type Slot } from "../../storage/store";
import { isReachable, isSameCall, type Call } from "../../strategy/calls";

const MOST_MISSED = 50;

interface Saved {
  readonly rulesLearnt: number;
  /** The positions that were last answered wrongly, oldest first. */
  readonly missed: readonly Call[];
}

export const PROGRESS = jsonFormat<Saved>({
  key: "practice",
  empty: { rulesLearnt: 0, missed: [] },
  readers: [readSaved],
  fieldsOf: ({ rulesLearnt, missed }) => ({ rulesLearnt, missed: missed.map(numbersOf) }),
});

export class Progress {
  constructor(private readonly slot: Slot<Saved>) {}

  rulesLearnt(): number {
    return this.slot.read().rulesLearnt;
  }

  noteRulesLearnt(count: number): void {
    this.slot.write({ ...this.slot.read(), rulesLearnt: Math.max(count, this.rulesLearnt()) });
  }

  missed(): readonly Call[] {
    return this.slot.read().missed;
  }

  noteAnswer(call: Call, isRight: boolean): void {
    const others = this.missed().filter((other) => !isSameCall(call, other));
    const missed = isRight ? others : [...others, call].slice(-MOST_MISSED);
    this.slot.write({ ...this.slot.read(), missed });
  }
}

export function callOf([own, other, turnTotal]: readonly number[]): Call {
  return { own, other, turnTotal };
}

function numbersOf({ own, other, turnTotal }: Call): number[] {
  return [own, other, turnTotal];
}

function readSaved({ rulesLearnt, missed }: Fields): Parsed<Saved> {
  if (!isCount(rulesLearnt) || !Array.isArray(missed) || !missed.every(isPosition)) return DAMAGED;
  return { value: { rulesLearnt, missed: missed.map(callOf) } };
}

function isPosition(data: unknown): boolean {
  return (
    Array.isArray(data) && data.length === 3 && data.every(isCount) && isReachable(callOf(data))
  );
}
