import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LinkGames } from "../../src/features/by-link/link-games";
import { seal } from "../../src/games/envelope";
import { Library } from "../../src/games/library";
import { formatTurn, lastTurnOf, parseTurn, receive } from "../../src/games/turn-link";
import turnV1 from "../fixtures/turn-v1.txt?raw";
import { mapAtOnce } from "../support/archive";
import { playMoves } from "../support/games";
import { openTable } from "../support/table";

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
  expect(parseTurn(link).value).toEqual(matchAt("346H251H", { remote: 0 })),
);

test.each([
  ["cut", LINK.slice(0, 40)],
  ["cut", "#t"],
  ["altered", LINK.replace("Wy", "Wz")],
  ["altered", formatTurn(matchAt("34"))],
  ["altered", seal("turn", ["a", 100, 0, ["", "", ""], "H"])],
  ["newer", LINK.replace("=1.", "=2.")],
  ["too-long", formatTurn(matchAt("H".repeat(20_001)))],
])("a link is refused as %s", (fault, link) => expect(parseTurn(link)).toEqual({ fault }));

test("a game of 200 moves makes a link of under 500 characters", () => {
  const match = matchAt("2341".repeat(50), {
    players: seated("Grandpa Christopher", "Anne-Marie"),
  });
  expect(`https://example.github.io/pig-dice-game/${formatTurn(match)}`.length).toBeLessThan(500);
});

describe("beside 34H 5H 6H stored here, for the first seat", () => {
  const stored = matchAt("34H5H6H", { remote: 1 });

  test.each([
    ["older", sentAt("34H5H")],
    ["own", sentAt("34H5H6H")],
    ["disagrees", sentAt("35H5H6H2H")],
    ["disagrees", sentAt("", { game: playMoves("34H5H6H2H", 50) })],
    ["moves-for-you", sentAt("34H5H6H2H1H")],
  ])("a link is %s", (kind, sent) => {
    const { match = stored, ...arrival } = receive(sent, stored);
    expect([arrival, match]).toEqual([{ kind }, stored]);
  });

  test("a reply brings the friend's moves and name, and can't rename this side", () => {
    const { match } = receive(sentAt("34H5H6H21", { players: seated("Loser", "Alf") }), stored);
    expect(match).toEqual(matchAt("34H5H6H21", { players: seated("Zoë 🐷", "Alf"), remote: 1 }));
    expect(lastTurnOf(match.game).map(({ moves }) => moves.slice(7))).toEqual(["", "2", "21"]);
  });
});

test("the friend's seat can't be renamed or handed over", () => {
  const tab = openTable();
  new LinkGames(tab).begin();
  const before = tab.table.match;
  tab.table.rename(1, "Loser");
  tab.table.setKind(1, "easy");
  expect(tab.table.match).toBe(before);
});

test("a rematch that has no move yet stays on the board once it is resumed", () => {
  const first = openTable();
  new LinkGames(first).receive(sentAt(""));
  const { table, savedGames } = openTable(first);
  table.resume(savedGames.list()[0]);
  table.followOtherTabs();
  expect(table.match.remote).toBe(1);
});

const anyAction = fc.record({
  side: fc.nat(1),
  act: fc.constantFrom(
    ..."124566HH",
    "latest",
    "latest",
    "latest",
    "any",
    "any",
    "reload",
    "new game",
  ),
  which: fc.nat(),
});

test("property: links that come late, twice or out of order lose, double and misplace no move", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyAction, { minLength: 30, maxLength: 150, size: "max" }),
      async (actions) => {
        const tabs = [openTable(), openTable()];
        tabs[0].table.setTarget(15);
        new LinkGames(tabs[0]).begin();
        const { id } = tabs[0].table.match;
        const links = [];
        const known = ["", undefined];
        let truth = "";

        function open(side, link) {
          // With nothing stored yet, the friend can't tell their own link from the other's.
          if (!link || (known[side] === undefined && link.side === side)) return;
          const { match } = new LinkGames(tabs[side]).receive(parseTurn(link.fragment).value);
          known[side] = link.moves.length > (known[side]?.length ?? -1) ? link.moves : known[side];
          expect([match.game.moves, match.remote]).toEqual([known[side], 1 - side]);
        }

        function move(side, mark) {
          const { match } = tabs[side].table;
          if (match.id !== id || match.game.toPlay === match.remote || match.game.winner !== null)
            return;
          expect([match.game.moves, match.game.toPlay]).toEqual([truth, side]);
          tabs[side].play(mark);
          known[side] = truth += mark;
          if (tabs[side].table.game.turnTotal === 0)
            links.push({ side, moves: truth, fragment: formatTurn(tabs[side].table.match) });
        }

        move(0, "H");
        for (const { side, act, which } of actions) {
          if (act === "reload") tabs[side] = openTable(tabs[side]);
          else if (act === "new game") tabs[side].newGame();
          else if (act === "latest") open(side, links.at(-1));
          else if (act === "any") open(side, links[which % links.length]);
          else move(side, act);
        }
        for (const [side, tab] of tabs.entries()) {
          open(side, links.at(-1));
          const { games } = await new Library(tab.store, mapAtOnce).list();
          expect([...games, ...tab.savedGames.list()].map(({ game }) => game.moves)).toEqual([
            known[side],
          ]);
        }
      },
    ),
  );
});
