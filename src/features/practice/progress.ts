// How far the player has come in Practise.

import type { SavedProgress } from "../../storage/practice";
import type { StoredValue } from "../../storage/stored-value";
import { isSamePosition, type QuizPosition } from "../../strategy/quiz-positions";

const MOST_MISSED = 50;

export class Progress {
  constructor(private readonly stored: StoredValue<SavedProgress>) {}

  rulesLearnt(): number {
    return this.stored.read().rulesLearnt;
  }

  noteRulesLearnt(count: number): void {
    this.stored.write({ ...this.stored.read(), rulesLearnt: Math.max(count, this.rulesLearnt()) });
  }

  missed(): readonly QuizPosition[] {
    return this.stored.read().missed;
  }

  noteAnswer(position: QuizPosition, isRight: boolean): void {
    const others = this.missed().filter((other) => !isSamePosition(position, other));
    const missed = isRight ? others : [...others, position].slice(-MOST_MISSED);
    this.stored.write({ ...this.stored.read(), missed });
  }
}
