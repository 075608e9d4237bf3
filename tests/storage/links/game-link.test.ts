import fc from "fast-check";
import { expect, test } from "vitest";
import { formatGameLink, parseGameLink } from "../../../src/storage/links/game-link";
import linkV1 from "../../fixtures/link-v1.txt?raw";
import { anyMatch, damaged, playMoves } from "../../support/games";

const LINK = linkV1.trim();
const { value: MATCH } = parseGameLink(LINK);
const finishedMatches = anyMatch.filter(({ game }) => game.winner !== null);

test("version 1 of the link opens", () => {
  expect(MATCH.game).toMatchObject({ moves: "346H25155H6545H6", target: 25, winner: 0 });
  expect(MATCH.players[0].name).toBe("Zoë 🐷");
});

test.each([".", ").", "%20thanks", "!", "abc"])(
  "%j stuck to the end makes no difference",
  (tail) => {
    expect(parseGameLink(LINK + tail).value).toEqual(MATCH);
  },
);

test("a link cut short anywhere is refused", () => {
  for (let length = 0; length < LINK.length; length++) {
    expect(parseGameLink(LINK.slice(0, length))).toEqual({ problem: "damaged" });
  }
});

test("a newer link, and one to an unfinished game, are refused", () => {
  expect(parseGameLink(LINK.replace("=1.", "=3.")).problem).toBe("newer");
  expect(parseGameLink(formatGameLink({ ...MATCH, game: playMoves("4") })).problem).toBe("damaged");
});

test("property: every finished game survives a link, in characters that are safe to paste", () => {
  fc.assert(
    fc.property(finishedMatches, (match) => {
      expect(formatGameLink(match)).toMatch(/^#game=[\w.-]+$/);
      expect(parseGameLink(formatGameLink(match)).value).toEqual(match);
    }),
  );
});

test("property: a damaged link never shows a different game", () => {
  fc.assert(
    fc.property(damaged(fc.constant(LINK)), (link) => {
      expect(parseGameLink(link).value ?? MATCH).toEqual(MATCH);
    }),
    { numRuns: 500 },
  );
});

test("a link with seven seats is refused with its cause", () => {
  const link = formatGameLink({ ...MATCH, players: Array(7).fill(MATCH.players[0]) });
  expect(parseGameLink(link).cause).toContain("7 seats");
});
