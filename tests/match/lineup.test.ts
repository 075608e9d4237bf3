import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startRematch } from "../../src/features/result/rematch";
import { TableChanges } from "../../src/features/ways-to-play/table-changes";
import { displayNames } from "../../src/match/names";
import { colorOf, kindAt, PLAYER_KINDS } from "../../src/match/players";
import withPeople from "../fixtures/settings-v1-people.json?raw";
import "../support/games";
import { fakeStorage, openTable, seatPeople } from "../support/table";

const namesOn = ({ table }) => displayNames(table.match.players);
const kindsOn = ({ table }) => table.match.players.map(({ seatChanges }) => kindAt(seatChanges));

function leaveAndResume(names, leaver) {
  const tab = seatPeople(openTable(), names);
  tab.play("345");
  new TableChanges(tab).remove(leaver);
  tab.table.resume();
  return tab;
}

test("giving a leaver's seat to the computer changes nobody else", () => {
  const tab = leaveAndResume(["Ann", "Dad", "Ella"], 1);
  tab.table.setKind(1, "easy");
  tab.newGame();
  expect([namesOn(tab), kindsOn(tab)]).toEqual([
    ["Ann", "Ella"],
    ["human", "human"],
  ]);
});

test("a name corrected in a resumed game follows its person to their new seat", () => {
  const tab = leaveAndResume(["Ann", "Bob", "Cy"], 0);
  tab.table.rename(1, "Bobby");
  new TableChanges(tab).add();
  expect(namesOn(tab)).toEqual(["Bobby", "Cy", "Ann"]);
});

test("unnamed players keep their numbers and colours when one leaves", () => {
  const tab = seatPeople(openTable(), ["", "", ""]);
  new TableChanges(tab).remove(1);
  const { players } = openTable(tab).table.match;
  expect([displayNames(players), colorOf(players, 1)]).toEqual([["Player 1", "Player 3"], 2]);
});

test("a rematch of another table's game seats that table again", () => {
  const tab = seatPeople(openTable(), ["Ann", "Bob", "Cy"]);
  tab.play("345");
  new TableChanges(tab).pairWith("easy");
  tab.table.resume();
  startRematch(tab);
  expect([namesOn(tab), tab.table.game.toPlay]).toEqual([["Ann", "Bob", "Cy"], 1]);
});

describe("with the computer in the first seat", () => {
  test("a reload keeps it there, and the first person starts", () => {
    const tab = openTable();
    tab.table.setKind(0, "easy");
    const reloaded = openTable(tab);
    expect([kindsOn(reloaded), reloaded.table.game.toPlay]).toEqual([["easy", "human"], 1]);
  });

  test("and in every other, the first opens as a person's, and stays so", () => {
    const tab = openTable();
    for (const seat of [0, 1]) tab.table.setKind(seat, "easy");
    const reloaded = openTable(tab);
    reloaded.newGame();
    expect(kindsOn(reloaded)).toEqual(["human", "easy"]);
  });

  test("another tab doesn't start to play by itself", () => {
    const first = openTable();
    openTable({ local: first.local }).table.setKind(0, "easy");
    first.table.refresh();
    expect([kindsOn(first), first.table.game.toPlay]).toEqual([["easy", "human"], 1]);
  });
});

test("in version 1 of the settings the names say who is here, and those keep their identities", () => {
  const tab = seatPeople(openTable(), ["Ann", "Dad", "Ella"]);
  const [ann, , ella] = tab.table.lineup.seats();
  const settings = JSON.parse(tab.local["pig:settings"]);
  tab.local["pig:settings"] = JSON.stringify({
    ...settings,
    version: 1,
    names: ["Ann", "Ella"],
    moreSeats: [],
  });
  expect(tab.table.lineup.seats()).toEqual([ann, ella]);
});

test("a name typed in a game outside the line-up is remembered, and changes no seat", () => {
  const tab = seatPeople(openTable(), ["Ann", "Bob"]);
  const players = ["Ann", ""].map((name) => ({ name, seatChanges: [] }));
  tab.table.putOnBoard({ ...tab.table.match, players, remote: 1 });
  tab.table.rename(0, "Bob");
  const reloaded = openTable(tab);
  expect([reloaded.table.lineup.ownName(), namesOn(reloaded)]).toEqual(["Bob", ["Ann", "Bob"]]);
});

const anyAction = fc.record({
  act: fc.constantFrom(..."add remove rename kind resume reload play play new".split(" ")),
  pick: fc.nat(),
  kind: fc.constantFrom(...PLAYER_KINDS),
});

test("property: nobody is doubled, lost or turned into the computer unasked", () => {
  fc.assert(
    fc.property(fc.array(anyAction, { minLength: 20, maxLength: 60 }), (actions) => {
      let tab = seatPeople(openTable(), ["A", "B"]);
      // The model knows nothing of ids: each person is an object, and each game a list of them.
      let wanted = ["A", "B"].map((name) => ({ name, kind: "human" }));
      const seated = new Map();

      actions.forEach(({ act, pick, kind }, step) => {
        const { table } = tab;
        if (table.game.moves === "") seated.set(table.match.id, wanted);
        const seat = pick % table.match.players.length;
        const person = seated.get(table.match.id)[seat];
        const name = `Name ${step}`;

        if (act === "add" && wanted.length < 6) {
          new TableChanges(tab).add();
          table.rename(wanted.length, name);
          wanted = [...wanted, { name, kind: "human" }];
        } else if (act === "remove" && wanted.length > 2) {
          new TableChanges(tab).remove(pick % wanted.length);
          wanted = wanted.toSpliced(pick % wanted.length, 1);
        } else if (act === "rename") table.rename(seat, (person.name = name));
        else if (act === "kind") table.setKind(seat, (person.kind = kind));
        else if (act === "resume") table.resume(tab.unfinishedGames.list()[pick % 3] ?? null);
        else if (act === "play") tab.play("H");
        else if (act === "new") tab.newGame();
        else if (act === "reload") {
          tab = openTable(tab);
          if (wanted.every((each) => each.kind !== "human")) wanted[0].kind = "human";
          // Opening stores nothing, so this makes what the page shows the table's from now on.
          tab.table.lineup.set(tab.table.lineup.seats());
        }

        const people = tab.table.lineup.seats();
        expect(people).toMatchObject(wanted);
        for (const field of ["id", "color"])
          expect(new Set(people.map((each) => each[field])).size).toBe(wanted.length);
      });
    }),
  );
});

test("settings that hold the people open", () => {
  const { lineup } = openTable({ local: fakeStorage({ "pig:settings": withPeople }) }).table;
  expect([lineup.seats(), lineup.ownName()]).toEqual([JSON.parse(withPeople).people, "Zoë"]);
});
