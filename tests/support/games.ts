import fc from "fast-check";
import { isOver, newGame } from "../../src/game";
import { applyMove } from "../../src/replay";

fc.configureGlobal({ seed: 20_041, numRuns: 200 });

export function playMoves(moves, target = 100) {
  return [...moves].reduce(applyMove, newGame(target));
}

export const anyMoves = fc.string({
  unit: fc.constantFrom(..."123456H"),
  maxLength: 120,
  size: "max",
});

export const anyGame = fc
  .tuple(anyMoves, fc.integer({ min: 1, max: 120 }))
  .map(([moves, target]) => playMoves(moves, target));

export const openGames = anyGame.filter((game) => !isOver(game));

/** Moves that bank exactly this many points and pass the turn. */
export function banking(points) {
  const odd = points % 2 ? "3" : "";
  const even = points - (odd ? 3 : 0);
  return `${"6".repeat(Math.floor(even / 6))}${even % 6 || ""}${odd}H`;
}
