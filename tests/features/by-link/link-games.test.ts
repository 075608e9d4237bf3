// @vitest-environment jsdom

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LinkGames } from "../../../src/features/by-link/link-games";
import { composeChatMessage } from "../../../src/features/by-link/messages";
import { isFurtherOn } from "../../../src/features/by-link/versions";
import { countStandings } from "../../../src/match/standings";
import { GameLibrary } from "../../../src/storage/game-library";
import { formatTurn, parseTurn } from "../../../src/storage/links/turn-link";
import { setTarget, updatePlayer } from "../../../src/match/table-setup";
import noteV1 from "../../fixtures/link-note-v1.json?raw";
import leftByRelease2 from "../../fixtures/storage-v2.json";
import { playMoves } from "../../support/games";
import { seededRandom } from "../../support/random";
import { fakeStorage, openTable } from "../../support/table";

/** One page load, on a device with this storage. */
function device(local = fakeStorage()) {
  const tab = openTable({ local });
  const games = new LinkGames(tab);
  tab.table.subscribe((change) => change === "move" && games.seats.note(tab.table.match, "known"));
  return {
    ...tab,
    games,
    step: () => games.outbox.nextStep(tab.table.match),
    open: (link) => games.receive(parseTurn(link).value),
    reload: () => device(local),
    send(moves = "") {
      tab.play(moves);
      games.outbox.noteSent(tab.table.match);
      return games.outbox.linkFor(tab.table.match);
    },
    async allMoves() {
      const { games: finished } = await new GameLibrary(tab.store).list();
      return [...finished, ...tab.unfinishedGames.list()].map(({ game }) => game.moves).sort();
    },
  };
}

function begin(target = 12, tab = device()) {
  tab.games.begin();
  setTarget(tab.table, target);
  return tab;
}

test("the friend's seat can't be renamed or handed over", () => {
  const tab = openTable();
  new LinkGames(tab).begin();
  const before = tab.table.match;
  updatePlayer(tab.table, 1, { name: "Loser" });
  updatePlayer(tab.table, 1, { kind: "easy" });
  expect(tab.table.match).toBe(before);
});

test("a rematch that has no move yet stays on the board once it is resumed", () => {
  const first = openTable();
  new LinkGames(first).receive(
    parseTurn(formatTurn({ id: "a", players: [{ name: "" }, { name: "" }], game: playMoves("") }))
      .value,
  );
  const { table, unfinishedGames } = openTable(first);
  table.resume(unfinishedGames.list()[0]);
  table.syncWithStorage();
  expect(table.match.friendSeat).toBe(1);
});

test("the target can be set until the first move, and is not the table's", () => {
  const ann = begin(50);
  ann.play("4");
  setTarget(ann.table, 60);
  expect([ann.table.game.target, ann.table.nextGame.choices.target]).toEqual([50, 100]);
});

test("a turn that was sent still says so after a reload", () => {
  const ann = begin();
  ann.play("4H");
  expect(ann.reload().games.outbox.nextStep(ann.table.match)).toBe("send");
  ann.send();
  expect(ann.reload().games.outbox.nextStep(ann.table.match)).toBe("wait");
});

test("someone who opens their own link on a new device can say so, and their name goes with them", () => {
  const link = begin().send("4H");
  const laptop = device();
  laptop.settings.update({ ownName: "Ann" });
  laptop.open(link);
  expect([laptop.step(), laptop.games.seats.isInDoubt(laptop.table.match)]).toEqual(["play", true]);
  laptop.games.swapSeats();
  expect([laptop.step(), ...laptop.table.match.players.map(({ name }) => name)]).toEqual([
    "wait",
    "Ann",
    "",
  ]);
});

test("a device that only guessed a seat guesses again at the next link", () => {
  const [first, laptop, bo] = [begin().send("4H"), device(), device()];
  for (const tab of [laptop, bo]) tab.open(first);
  laptop.open(bo.send("1"));
  expect([laptop.step(), bo.games.seats.isInDoubt(bo.table.match)]).toEqual(["play", false]);
});

describe.each(["theirs", "mine"])("where two versions part, choosing %s", (version) => {
  test.each([
    ["5H", "1"],
    ["66", "1"],
    ["5H", "66"],
  ])("keeps both %s and %s, once each", async (here, there) => {
    const [first, phone, laptop] = [begin().send("H"), device(), device()];
    for (const tab of [phone, laptop]) tab.open(first);
    phone.send(here);
    const link = laptop.send(there);
    for (let time = 0; time < 2; time++) expect(phone.open(link).kind).toBe("disagrees");
    phone.games.choose(parseTurn(link).value, version);
    expect(phone.table.game.moves).toBe(`H${version === "mine" ? here : there}`);
    expect(await phone.allMoves()).toEqual([`H${here}`, `H${there}`].sort());
    expect(phone.games.outbox.waitingForPlayer()).toHaveLength(version === "mine" ? 1 : 0);
  });
});

describe("after a win", () => {
  function wonByAnn() {
    const [ann, bo] = [begin(), device()];
    bo.open(ann.send("H"));
    ann.open(bo.send("1"));
    ann.play("66");
    return [ann, bo];
  }

  test("a rematch that is sent in place of the result shows the result first, and once", () => {
    const [ann, bo] = wonByAnn();
    ann.games.rematch();
    const link = ann.send();
    expect([bo.open(link).match.game.winner, ann.games.outbox.waitingForPlayer()]).toEqual([0, []]);
    bo.games.rematch();
    bo.play("3");
    expect(bo.reload().open(link).match).toMatchObject({
      id: ann.table.match.id,
      game: { moves: "3" },
    });
  });

  test("a winner who is taken for the loser on a new device can still claim their seat in the rematch", () => {
    const [ann, bo] = wonByAnn();
    const [result, laptop] = [ann.send(), device()];
    for (const tab of [laptop, bo]) {
      tab.open(result);
      tab.games.rematch();
    }
    laptop.open(bo.send("3H"));
    expect([laptop.step(), laptop.games.seats.isInDoubt(laptop.table.match)]).toEqual([
      "wait",
      true,
    ]);
  });

  test("two rematches are one game, whichever link comes first", async () => {
    const [ann, bo] = wonByAnn();
    bo.open(ann.send());
    for (const tab of [ann, bo]) tab.games.rematch();
    const [fromAnn, fromBo] = [ann.send(), bo.send("3H")];
    ann.open(fromBo);
    bo.open(fromAnn);
    for (const tab of [ann, bo]) expect(await tab.allMoves()).toEqual(["3H", "H166"]);
    expect([ann.step(), bo.step()]).toEqual(["play", "wait"]);
  });

  test("an unsent result and its rematch wait as one thing to send", () => {
    const [ann] = wonByAnn();
    ann.games.rematch();
    const { games } = ann.reload();
    for (const waiting of [games.outbox.waitingForPlayer(), games.outbox.unsentResults()])
      expect(waiting.map(({ id }) => id)).toEqual([ann.table.match.id]);
  });

  test("every unsent result is remembered, and a sent one leaves no note", () => {
    const [ann] = wonByAnn();
    begin(5, ann).play("6");
    const later = ann.reload();
    const waiting = later.games.outbox.waitingForPlayer();
    expect(waiting.map(({ game }) => game.moves).sort()).toEqual(["6", "H166"]);
    for (const match of waiting) later.games.outbox.noteSent(match);
    expect([later.games.outbox.waitingForPlayer(), later.store.keys("link:")]).toEqual([[], []]);
  });
});

test("release 2's unsent result is still waiting, and version 1 of a note opens", () => {
  const { games } = device(
    fakeStorage({ ...leftByRelease2.local, "pig:link:4fcb70b0a463b15f": noteV1 }),
  );
  expect(games.outbox.waitingForPlayer().map(({ id }) => id)).toEqual(["ab66e271a1c81835"]);
});

test("a message says whose turn it is, and calls nobody Player 1", () => {
  const ann = begin();
  ann.play("4H");
  expect(composeChatMessage(ann.table.match)).toBe("Pig: me 4, you 0. Your turn:");
});

/** Two friends, each with two devices that keep their games and one that keeps nothing. */
function twoFriends(random) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const storages = [0, 1].map(() => [fakeStorage(), fakeStorage(), undefined]);
  const chat = [{ side: 0, link: begin(15, device(storages[0][0])).send(pick(["3H", "1"])) }];

  /** Does only what the page offers. Gives the game that is then on the board. */
  function visit(side, { link }, { isDiligent }) {
    const tab = device(pick(storages[side]));
    const { table, games } = tab;
    const sent = parseTurn(link).value;
    if (tab.open(link).kind === "disagrees")
      games.choose(sent, isFurtherOn(sent.game, table.game) ? "theirs" : "mine");
    if (table.match.friendSeat === side && games.seats.isInDoubt(table.match)) games.swapSeats();
    expect(table.match).toMatchObject({ id: sent.id, friendSeat: 1 - side });

    while (tab.step() === "play" && (isDiligent || random() < 0.8)) tab.play(pick([..."1356H"]));
    const maySend = tab.step() === "send" || (isDiligent && tab.step() === "wait");
    if (maySend && (isDiligent || random() < 0.8)) chat.push({ side, link: tab.send() });
    return table.game;
  }

  return {
    openAny: () => visit(pick([0, 1]), pick([pick(chat), chat.at(-1)]), { isDiligent: false }),
    openLast: (side) => visit(side, chat.at(-1), { isDiligent: true }),
  };
}

test("property: on any devices, with links late, twice or out of order, both friends reach one result", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(25), (seed, muddles) => {
      const friends = twoFriends(seededRandom(seed));
      for (let count = 0; count < muddles; count++) friends.openAny();
      const seen = [];
      const isSettled = () => seen[0]?.winner != null && seen[0].moves === seen[1]?.moves;
      for (let turn = 0; turn < 80 && !isSettled(); turn++)
        seen[turn % 2] = friends.openLast(turn % 2);
      expect(isSettled()).toBe(true);
    }),
    { numRuns: 150 },
  );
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

test("property: on one device each, links that come late, twice or out of order lose, double and misplace no move", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyAction, { minLength: 30, maxLength: 150, size: "max" }),
      async (actions) => {
        const tabs = [openTable(), openTable()];
        setTarget(tabs[0].table, 15);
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
          expect([match.game.moves, match.friendSeat]).toEqual([known[side], 1 - side]);
        }

        function move(side, mark) {
          const { match } = tabs[side].table;
          if (
            match.id !== id ||
            match.game.toPlay === match.friendSeat ||
            match.game.winner !== null
          )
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
          const { games } = await new GameLibrary(tab.store).list();
          expect([...games, ...tab.unfinishedGames.list()].map(({ game }) => game.moves)).toEqual([
            known[side],
          ]);
        }
      },
    ),
  );
});

test.each([
  ["game", { "pig:game:a": '{"version":2}', "pig:link:a": noteV1 }],
  ["finished game", { "pig:past3:a": '{"version":3}', "pig:link:a": noteV1 }],
  ["note", { "pig:link:a": '{"version":2}' }],
])("a %s that a newer version stored is left alone, and so is the note", (_, stored) => {
  const { games, local } = device(fakeStorage({ ...stored, "pig:link:gone": noteV1 }));
  expect([games.outbox.waitingForPlayer(), { ...local }]).toEqual([[], stored]);
});

test.each(["theirs", "mine"])(
  "of two finished versions, only the chosen one counts: %s",
  async (version) => {
    const ann = begin();
    updatePlayer(ann.table, 0, { name: "Ann" });
    ann.send("2H");
    const { id, players } = ann.table.match;
    const finished = (moves) =>
      formatTurn({ id, players: [players[0], { name: "Ben" }], game: playMoves(moves, 12) });
    ann.open(finished("2H66"));
    const other = parseTurn(finished("2H166")).value;
    ann.games.receive(other);
    ann.games.choose(other, version);
    const { games } = await new GameLibrary(ann.store).list();
    const rows = countStandings(games).map(({ name, seats, wins }) => [name, seats.length, wins]);
    const annWins = Number(version === "theirs");
    expect([games.length, rows]).toEqual([
      2,
      [
        ["Ann", 1, annWins],
        ["Ben", 1, 1 - annWins],
      ],
    ]);
  },
);
