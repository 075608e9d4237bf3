import fc from "fast-check";
import { everyThrow, newGameFrom, RULE_SET_IDS, RULE_SETS } from "../../src/house-rules";
import { tidyName } from "../../src/match/names";
import { PLAYER_KINDS } from "../../src/match/players";
import { applyMoves } from "../../src/match/replay";

fc.configureGlobal({ seed: 20_041, numRuns: 200 });

export function playMoves(moves, target = 100, seating, ruleSet = "pig") {
  return applyMoves(newGameFrom({ ruleSet, target }, seating), moves);
}

export const anySeating = fc.constantFrom(
  ...[2, 3, 4, 5, 6].flatMap((players) =>
    Array.from({ length: players }, (_, starter) => ({ players, starter })),
  ),
);

/** A game under any rule set. */
export const anyGame = fc.constantFrom(...RULE_SET_IDS).chain(anyGameOf);

export function anyGameOf(ruleSet) {
  const throws = everyThrow(RULE_SETS[ruleSet].dice).map((faces) => faces.join(""));
  const move = fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...throws) }, fc.constant("H"));
  return fc
    .tuple(
      fc.string({ unit: move, maxLength: 120, size: "max" }),
      fc.integer({ min: 1, max: 120 }),
      anySeating,
    )
    .map((setup) => playMoves(...setup, ruleSet));
}

/** Moves that bank exactly this many points and pass the turn. */
export function banking(points) {
  const odd = points % 2 ? "3" : "";
  const even = points - (odd ? 3 : 0);
  return `${"6".repeat(Math.floor(even / 6))}${even % 6 || ""}${odd}H`;
}

const anySeats = fc
  .uniqueArray(fc.tuple(fc.nat(60), fc.constantFrom(...PLAYER_KINDS)), {
    selector: ([from]) => from,
    maxLength: 3,
  })
  .map((changes) =>
    changes.map(([from, kind]) => ({ from, kind })).sort((a, b) => a.from - b.from),
  );

const anyPlayer = fc.record({
  name: fc.string({ unit: "grapheme", maxLength: 24 }).map(tidyName),
  seatChanges: anySeats,
});

export const anyMatch = anyGame.chain((game) =>
  fc.record(
    {
      id: fc.stringMatching(/^[0-9a-f]{16}$/),
      players: fc.tuple(...game.scores.map(() => anyPlayer)),
      game: fc.constant(game),
      helped: fc.constant(true),
    },
    { requiredKeys: ["id", "players", "game"] },
  ),
);

/** The text with a piece cut out of it, or something else put in its place. */
export function damaged(texts) {
  const junk = fc.string({ unit: fc.constantFrom(...'01679H-."{}[],:nul'), maxLength: 3 });
  return fc
    .tuple(texts, fc.nat(), fc.constantFrom(0, 1, 1, 2, 8, Infinity), junk)
    .map(([text, place, cut, insert]) => {
      const start = place % text.length;
      return text.slice(0, start) + insert + text.slice(start + cut);
    });
}
