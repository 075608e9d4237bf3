import { describe, expect, test } from "vitest";
import { lastTurnOf, mergeLink } from "../../../src/features/by-link/versions";
import { configOf } from "../../../src/house-rules";
import { encodeLink } from "../../../src/storage/links/link";
import { formatTurn, parseTurn } from "../../../src/storage/links/turn-link";
import turnV1 from "../../fixtures/turn-v1.txt?raw";
import turnV3 from "../../fixtures/turn-v3.txt?raw";
import { playMoves } from "../../support/games";

const LINK = turnV1.trim();
const seated = (...names) => names.map((name) => ({ name, seatChanges: [] }));
const matchAt = (moves, changes) => ({
  id: "c3d1e8a7406b92f5",
  players: seated("Zoë 🐷", "Al"),
  game: playMoves(moves),
  ...changes,
});
const sentAt = (moves, changes) => parseTurn(formatTurn(matchAt(moves, changes))).value;

test.each([
  LINK,
  `${LINK}.`,
  `${LINK})`,
  LINK.replace("=", "%3D"),
  `${LINK}?utm_source=chat`,
  `${LINK}&fbclid=a`,
])("version 1 of the link opens, as %s", (link) =>
  expect(parseTurn(link).value).toEqual(matchAt("346H251H", { friendSeat: 0 })),
);

test.each([
  ["cut", LINK.slice(0, 40)],
  ["cut", "#t"],
  ["altered", LINK.replace("Wy", "Wz")],
  ["altered", formatTurn(matchAt("34"))],
  ["altered", encodeLink("turn", ["a", 100, 0, ["", "", ""], "H"])],
  ["newer", LINK.replace("=1.", "=4.")],
  ["too-long", formatTurn(matchAt("H".repeat(20_001)))],
])("a link is refused as %s", (problem, link) => expect(parseTurn(link)).toEqual({ problem }));

test("a game of 200 moves makes a link of under 500 characters", () => {
  const match = matchAt("2341".repeat(50), {
    players: seated("Grandpa Christopher", "Anne-Marie"),
  });
  expect(`https://example.github.io/pig-dice-game/${formatTurn(match)}`.length).toBeLessThan(500);
});

describe("beside 34H 5H 6H stored here, for the first seat", () => {
  const stored = matchAt("34H5H6H", { friendSeat: 1 });

  test.each([
    ["older", sentAt("34H5H")],
    ["own", sentAt("34H5H6H")],
    ["disagrees", sentAt("35H5H6H2H")],
    ["disagrees", sentAt("", { game: playMoves("34H5H6H2H", 50) })],
  ])("a link is %s", (kind, sent) => {
    const { match = stored, ...arrival } = mergeLink(sent, stored);
    expect([arrival, match]).toEqual([{ kind }, stored]);
  });

  test("a link that carries on is taken, with this side's moves and name from another device", () => {
    const { match } = mergeLink(sentAt("34H5H6H2H1H", { players: seated("Zoe", "Al") }), stored);
    expect(match).toEqual(matchAt("34H5H6H2H1H", { players: seated("Zoe", "Al"), friendSeat: 1 }));
  });

  test("a reply brings the friend's moves and name, and can't rename this side", () => {
    const { match } = mergeLink(sentAt("34H5H6H21", { players: seated("Loser", "Alf") }), stored);
    expect(match).toEqual(
      matchAt("34H5H6H21", { players: seated("Zoë 🐷", "Alf"), friendSeat: 1 }),
    );
    expect(lastTurnOf(match.game).map(({ moves }) => moves.slice(7))).toEqual(["", "2", "21"]);
  });
});

test("version 3 has the rule set, and one that is unknown is from a newer version", () => {
  const { value } = parseTurn(turnV3.trim());
  expect([configOf(value.game).ruleSet, value.game.scores]).toEqual(["big-pig", [32, 0]]);
  expect(formatTurn(value)).toBe(turnV3.trim());
  expect(parseTurn(encodeLink("turn", ["a", 100, 0, ["", ""], "H", null, "hog"])).problem).toBe(
    "newer",
  );
});
