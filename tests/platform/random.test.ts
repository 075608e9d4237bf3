import { afterEach, expect, test, vi } from "vitest";
import { throwDie } from "../../src/platform/random";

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
