// Finished games, made up by a seeded die, for tests and benchmarks.

import { hold, newGame, roll } from "../../src/game";
import { formatFile } from "../../src/storage/export-file";
import { holdAt, positionOf } from "../../src/strategy/strategies";
import { seededRandom } from "./random";

export function playOut(target, strategies, random) {
  let game = newGame(target);
  while (game.winner === null) {
    const holds = strategies[game.toPlay](positionOf(game)) === "hold";
    game = holds ? hold(game) : roll(game, 1 + Math.floor(6 * random()));
  }
  return game;
}

/** Oldest first, a minute apart. */
export function pastGames(count, names = ["Ada", "Bo"]) {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) => ({
    id: index.toString(16).padStart(16, "0"),
    players: names.map((name) => ({ name, seatChanges: [] })),
    game: playOut(100, [holdAt(20), holdAt(15)], random),
    finishedAt: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
  }));
}

/** An export, in the shape that a browser's file input takes. */
export async function exportOf(games) {
  return fileOf(await formatFile({ games, unfinished: [], days: [] }));
}

export function fileOf(content) {
  return { name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) };
}
