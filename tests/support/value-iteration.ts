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
