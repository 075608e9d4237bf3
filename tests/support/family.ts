import { nameOf } from "../../src/match/names";
import { addSeat, editSeat, nextSeats, removeSeat } from "../../src/match/seating";
import { listPeople, winsOf } from "../../src/match/standings";
import { Evening } from "../../src/storage/evening";
import { updateSeats } from "../../src/match/table-setup";
import { openTable, seatPeople } from "./table";

const HOUR_MS = 3_600_000;

/** One page load at a table, with the edits that Ways to play makes. Pass an earlier one to reload it. */
export function openFamily({ local, session, clock = { time: new Date(2026, 11, 25, 21) } } = {}) {
  const tab = openTable({ local, session, now: () => (clock.time = new Date(+clock.time + 1)) });
  const { table } = tab;
  const evening = new Evening(tab.data);
  const edit = (place, changes) => updateSeats(table, (match) => editSeat(match, place, changes));

  function add(name) {
    updateSeats(table, addSeat);
    if (name) edit(nextSeats(table.classicMatch).length - 1, { name });
  }

  /** Everyone holds until it is this seat's turn, and then it throws sixes. */
  function finishFor(seat) {
    while (table.game.toPlay !== seat) tab.play("H");
    while (!table.wonMatch) tab.play("6");
  }

  return {
    ...tab,
    clock,
    evening,
    add,
    edit,
    finishFor,
    remove: (place) => updateSeats(table, (match) => removeSeat(match, place)),
    playAgain: () => table.startGame(table.game.starter + 1),
    passHours: (hours) => (clock.time = new Date(+clock.time + hours * HOUR_MS)),
    names: () => table.match.players.map((_, seat) => nameOf(table.match.players, seat)),
    stars: () => Object.fromEntries(evening.stars().holders.map(({ name, wins }) => [name, wins])),
    tallies: () => listPeople(table.match).map((name) => winsOf(evening.stars().holders, name)),
    win(...seats) {
      for (const seat of seats) {
        tab.newGame();
        finishFor(seat);
      }
    },
  };
}

export function familyOf(...names) {
  return seatPeople(openFamily(), names);
}
