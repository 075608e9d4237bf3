import type { Effect, Rules } from "../game";
import { everyThrow } from "../house-rules";

/** How likely each effect of one throw is. */
export interface ThrowOdds {
  /** The points that a throw can add, and the chance of each. */
  readonly gains: Int32Array;
  readonly chances: Float64Array;
  /** The chances to lose the turn alone, and the score with it. */
  readonly bust: number;
  readonly wipe: number;
}

export function oddsOfThrow({ dice, effectOf }: Rules): ThrowOdds {
  const effects = everyThrow(dice).map(effectOf);
  const chanceOf = (wanted: Effect): number =>
    effects.filter((effect) => effect === wanted).length / effects.length;
  const gains = [...new Set(effects)].filter((effect) => typeof effect === "number");
  return {
    gains: Int32Array.from(gains),
    chances: Float64Array.from(gains, chanceOf),
    bust: chanceOf("lose-turn"),
    wipe: chanceOf("lose-score"),
  };
}
