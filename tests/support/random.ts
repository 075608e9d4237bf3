/** Numbers from 0 up to 1, the same for the same seed: a linear congruential generator. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function seededDie(seed) {
  const random = seededRandom(seed);
  return () => 1 + Math.floor(6 * random());
}

/** A die that shows these faces, one after another. */
export function dieShowing(faces) {
  const left = [...faces].map(Number);
  return () => left.shift();
}
