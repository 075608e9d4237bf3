/**
 * The published method, sharing no code with the solver: sweep every position, in place, until no
 * chance changes by more than the tolerance. Returns P(score, opponent's score, turn total).
 */
export function valueIteration(target, tolerance) {
  const table = new Float64Array(target ** 3);
  const chance = (i, j, k) => (i + k >= target ? 1 : table[(i * target + j) * target + k]);

  // From the target down, since it then settles in far fewer sweeps.
  function sweep() {
    let largestChange = 0;
    for (let i = target - 1; i >= 0; i--) {
      for (let j = target - 1; j >= 0; j--) {
        for (let k = target - 1 - i; k >= 0; k--) {
          let roll = 1 - chance(j, i, 0);
          for (let face = 2; face <= 6; face++) roll += chance(i, j, k + face);
          const best = Math.max(roll / 6, 1 - chance(j, i + k, 0));
          largestChange = Math.max(largestChange, Math.abs(best - chance(i, j, k)));
          table[(i * target + j) * target + k] = best;
        }
      }
    }
    return largestChange;
  }

  while (sweep() > tolerance);
  return chance;
}

/** What the two dice do, written out again from the rules, so that it shares no code with the game. */
export const TWO_DICE_RULES = {
  "two-dice": (a, b) => (a + b === 2 ? "wipe" : a === 1 || b === 1 ? "bust" : a + b),
  "big-pig": (a, b) => (a + b === 2 ? 25 : a === 1 || b === 1 ? "bust" : a === b ? 4 * a : a + b),
};

/** The same method for two dice. A roll is worth the mean over the 36 throws. */
export function twoDiceValueIteration(ruleSet, target, tolerance) {
  const effects = Array.from({ length: 36 }, (_, n) =>
    TWO_DICE_RULES[ruleSet](1 + (n % 6), 1 + Math.floor(n / 6)),
  );
  const countOf = (wanted) => effects.filter((effect) => effect === wanted).length;
  const gains = effects.filter(Number.isInteger);
  const [bust, wipe] = [countOf("bust"), countOf("wipe")];
  const table = new Float64Array(target ** 3).fill(1 / 2);
  const chance = (i, j, k) => (i + k >= target ? 1 : table[(i * target + j) * target + k]);

  function sweep() {
    let largestChange = 0;
    for (let i = target - 1; i >= 0; i--) {
      for (let j = target - 1; j >= 0; j--) {
        for (let k = target - 1 - i; k >= 0; k--) {
          let roll = bust * (1 - chance(j, i, 0)) + wipe * (1 - chance(j, 0, 0));
          for (let each = 0; each < gains.length; each++) roll += chance(i, j, k + gains[each]);
          const best = Math.max(roll / 36, 1 - chance(j, i + k, 0));
          largestChange = Math.max(largestChange, Math.abs(best - chance(i, j, k)));
          table[(i * target + j) * target + k] = best;
        }
      }
    }
    return largestChange;
  }

  while (sweep() > tolerance);
  return chance;
}
