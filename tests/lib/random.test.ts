import { afterEach, expect, test, vi } from "vitest";
import { createQuickDie, throwDie } from "../../src/lib/random";

afterEach(() => vi.restoreAllMocks());

test("over every possible byte, each face comes up equally often", () => {
  let drawn = 0;
  // Counting down meets the four biased bytes first.
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.fill(255 - drawn++));
  const counts = {};
  while (drawn < 256) {
    const face = throwDie();
    counts[face] = (counts[face] ?? 0) + 1;
  }
  expect(counts).toEqual({ 1: 42, 2: 42, 3: 42, 4: 42, 5: 42, 6: 42 });
});

test("the quick die uses each fair byte once, in order, and asks for more when they run out", () => {
  let drawn = 0;
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) =>
    bytes.set(bytes.map(() => drawn++)),
  );
  const die = createQuickDie();
  const outOfOrder = Array.from({ length: 200_000 }, die).filter(
    (face, index) => face !== (index % 6) + 1,
  );
  expect(outOfOrder).toEqual([]);
  expect(crypto.getRandomValues).toHaveBeenCalledTimes(4);
});

test("with real chance, each of the 216 runs of three faces comes up as often as the others", () => {
  const [die, counts, expected] = [createQuickDie(), Array(216).fill(0), 1000];
  for (let run = 0; run < 216 * expected; run++) counts[36 * die() + 6 * die() + die() - 43]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // Fair and independent dice give about 215, and over 400 less than once in a billion runs.
  expect(chiSquared).toBeLessThan(400);
});
