// Random evenings in two tabs, beside a model that knows only lists of people.

import fc from "fast-check";
import { expect, test } from "vitest";
import { isSameName } from "../../src/lib/text";
import { countStandings } from "../../src/match/standings";
import { GameLibrary } from "../../src/storage/game-library";
import { kindOf } from "../../src/match/players";
import { familyOf, openFamily } from "../support/family";
import "../support/games";
import { seatPeople } from "../support/table";

const NAMES = ["Ann", "ann", "Bo", "Cy", "Dad", "Di", "Gran", "Tom", "Tomm"];
const EDITS = ["rename", "handOver", "leave", "join"];
const OTHERS = ["move", "move", "win", "win", "playAgain", "resume", "import", "reload", "correct"];

const anyAction = fc.record({
  act: fc.constantFrom(...EDITS, ...OTHERS),
  tab: fc.constantFrom(0, 0, 0, 1),
  pick: fc.nat(),
  name: fc.constantFrom(...NAMES),
  kind: fc.constantFrom("human", "human", "easy", "steady"),
});

/** A namesake's number is left out, since it is written into their name when the other leaves. */
const seatsOn = ({ table }) =>
  table.match.players.map(({ name }, seat) => ({
    name: name.replace(/ \(\d\)/g, ""),
    kind: kindOf(table.match.players[seat]),
  }));
const padded = (seats) => (seats.length < 2 ? [...seats, { name: "", kind: "steady" }] : seats);

class Model {
  tabs = [familyOf("Ann", "Bo", "Cy")];
  /** By the id of each started game: who should sit down to the next. */
  next = new Map();
  finished = 0;

  constructor() {
    this.tabs.push(openFamily({ ...this.tabs[0], session: undefined }));
  }

  wantedAfter(family) {
    const { id, game } = family.table.match;
    return game.moves === "" ? seatsOn(family) : this.next.get(id);
  }

  /** An edit leaves the game as it is or, before its first move, seats the new table at once. */
  edit(family, action) {
    const { id, game } = family.table.match;
    const seats = this.wantedAfter(family);
    const wanted = this[action.act](family, seats, {
      ...action,
      place: action.pick % seats.length,
    });
    expect(family.table.match.id).toBe(id);
    if (game.moves === "") return expect(seatsOn(family)).toEqual(padded(wanted));
    expect(family.table.game).toBe(game);
    this.next.set(id, wanted);
  }

  rename(family, seats, { place, name }) {
    family.edit(place, { name });
    return seats.with(place, { ...seats[place], name });
  }

  handOver(family, seats, { place, kind }) {
    family.edit(place, { kind });
    return seats.with(place, { ...seats[place], kind });
  }

  leave(family, seats, { place }) {
    if (seats.length === 1) return seats;
    family.remove(place);
    return seats.toSpliced(place, 1);
  }

  join(family, seats, { name }) {
    if (seats.length === 6) return seats;
    family.add(name);
    return [...seats, { name, kind: "human" }];
  }

  move(family, { pick }) {
    if (family.table.wonMatch) return;
    this.next.set(family.table.match.id, this.wantedAfter(family));
    family.play(["H", "1", "2H"][pick % 3]);
  }

  win(family, { pick }) {
    if (family.table.wonMatch) return;
    this.next.set(family.table.match.id, this.wantedAfter(family));
    family.finishFor(pick % family.table.match.players.length);
    this.finished++;
  }

  playAgain(family) {
    const wanted = padded(this.wantedAfter(family));
    family.playAgain();
    expect(seatsOn(family)).toEqual(wanted);
  }

  resume({ table, unfinishedGames }, { pick }) {
    table.resume(unfinishedGames.list()[pick % 3] ?? null);
  }

  /** Tonight's games from another phone, one finished and one not. */
  async import(family, { name }) {
    const other = seatPeople(openFamily({ clock: family.clock }), [name, "Eve", "Flo"]);
    other.win(0);
    await new GameLibrary(family.store).merge((await new GameLibrary(other.store).list()).games);
    other.newGame();
    other.play("345");
    family.unfinishedGames.add(other.table.match);
    this.next.set(other.table.match.id, seatsOn(other));
    this.finished++;
  }

  reload(family, { tab }) {
    this.tabs[tab] = openFamily(family);
  }

  /** Only of a name that is in no game in progress, whose next table the model would then have wrong. */
  correct({ evening, unfinishedGames }, { name, pick }) {
    const from = NAMES[pick % NAMES.length];
    const playing = unfinishedGames.list().flatMap(({ players }) => players);
    if (!playing.some((player) => isSameName(player.name, from)))
      evening.rename({ from, to: name });
  }

  async expectStarsToBeRight() {
    const { games } = await new GameLibrary(this.tabs[0].store).list();
    const inGames = countStandings(games).flatMap(({ name, wins }) => (wins ? [[name, wins]] : []));
    expect(games).toHaveLength(this.finished);
    for (const { stars } of this.tabs) {
      expect(stars()).toEqual(Object.fromEntries(inGames));
      expect(Object.values(stars()).reduce((sum, wins) => sum + wins, 0)).toBeLessThanOrEqual(
        this.finished,
      );
    }
  }
}

test("property: stars agree with the games, no edit touches a score, and Play again seats the right people", async () => {
  const evenings = fc.array(anyAction, { minLength: 30, maxLength: 50 });
  const play = async (actions) => {
    const model = new Model();
    for (const action of actions) {
      const family = model.tabs[action.tab];
      if (EDITS.includes(action.act)) model.edit(family, action);
      else await model[action.act](family, action);
      model.tabs[1 - action.tab].table.syncWithStorage();
      await model.expectStarsToBeRight();
    }
  };
  await fc.assert(fc.asyncProperty(evenings, play), { numRuns: 60 });
});
