// Works out who plays the next game: this match's players, less leavers and plus latecomers.

import { isOver, PLAYERS } from "../game";
import { isSameName, numberNamesakes } from "../lib/text";
import type { Match } from "./match";
import { isName } from "./names";
import {
  changeSeat,
  colorOf,
  isHuman,
  kindOf,
  playerIn,
  type Player,
  type PlayerKind,
  type Seat,
  type TableSeat,
} from "./players";
import { countMoves } from "./replay";

/** The computer finishes the game for someone who has left, and fills a table of one. */
const STAND_IN: Seat = { name: "", kind: "steady" };
const COLORS = [...Array(PLAYERS.most).keys()];

export const NEWCOMER: Seat = { name: "", kind: "human" };

/** The seats of the game after this one. */
export function nextSeats(match: Match): TableSeat[] {
  const seated = seatsOf(match);
  const stayers = listStayers(match).map((player) => seated[player]);
  const seats = [...stayers, ...(match.latecomers ?? [])].slice(0, PLAYERS.most);
  while (seats.length < PLAYERS.least) seats.push(STAND_IN);
  return giveColors(
    seats,
    listLeavers(match).map((player) => seated[player].color),
  );
}

/** Everyone who sat down to a match, leavers too. */
export function seatsOf({ players }: Match): TableSeat[] {
  return players.map((player, seat) => ({
    name: player.name,
    kind: player.leftAs ?? kindOf(player),
    color: colorOf(players, seat),
  }));
}

/** Whether these seats are a group of people, and not one person against the computer. */
export function isGroupOfPeople(seats: readonly Seat[]): boolean {
  return seats.length > PLAYERS.least || seats.every(isHuman);
}

export function listStayers({ players }: Match): number[] {
  return [...players.keys()].filter((player) => !players[player].leftAs);
}

export function listLeavers({ players }: Match): number[] {
  return [...players.keys()].filter((player) => players[player].leftAs);
}

export function toPlayers(seats: readonly TableSeat[]): Player[] {
  return seats.map(({ color, ...seat }, index) => ({
    ...playerIn(seat),
    ...(color !== index && { color }),
  }));
}

/** Gives a free colour to each seat that has none. A leaver's colour is reused last. */
export function giveColors(
  seats: readonly (Seat & Partial<TableSeat>)[],
  leaversColors: readonly number[] = [],
): TableSeat[] {
  const free = [
    ...COLORS.filter((color) => !leaversColors.includes(color)),
    ...leaversColors,
  ].filter((color) => !seats.some((seat) => seat.color === color));
  return seats.map(({ name, kind, color = free.shift() ?? 0 }) => ({ name, kind, color }));
}

export function editPlayer(match: Match, player: number, { name, kind }: Partial<Seat>): Match {
  const renamed = name === undefined ? match : changePlayer(match, player, { name });
  return kind ? handOver(renamed, player, kind) : renamed;
}

/** Hands a seat to a person or a level, from the next move on. This also brings a leaver back. */
function handOver(match: Match, player: number, kind: PlayerKind): Match {
  const { seatChanges, leftAs } = match.players[player];
  const isBack = kind === leftAs && nextSeats(match).length < PLAYERS.most;
  return changePlayer(match, player, {
    seatChanges: changeSeat(seatChanges, kind, countMoves(match.game)),
    leftAs: isBack ? undefined : leftAs,
  });
}

/** Edits one seat of the next game, by its index in `nextSeats`. It may be a latecomer's. */
export function editSeat(match: Match, nextSeatIndex: number, changes: Partial<Seat>): Match {
  const stayers = listStayers(match);
  if (nextSeatIndex < stayers.length) return editPlayer(match, stayers[nextSeatIndex], changes);
  const seats = nextSeats(match).map(({ name, kind }, index) => ({
    name,
    kind,
    ...(index === nextSeatIndex && changes),
  }));
  return { ...match, latecomers: seats.slice(stayers.length) };
}

export function addSeat(match: Match): Match {
  if (nextSeats(match).length === PLAYERS.most) return match;
  return { ...match, latecomers: [...(match.latecomers ?? []), NEWCOMER] };
}

/** Removes one seat from the next game. The computer finishes this game for a person who leaves. */
export function removeSeat(match: Match, nextSeatIndex: number): Match {
  const stayers = listStayers(match);
  if (nextSeatIndex >= stayers.length) {
    return {
      ...match,
      latecomers: match.latecomers?.filter((_, index) => index !== nextSeatIndex - stayers.length),
    };
  }
  const player = stayers[nextSeatIndex];
  const kind = kindOf(match.players[player]);
  const needsStandIn = kind === "human" && !isOver(match.game);
  const handedOver = needsStandIn ? handOver(match, player, STAND_IN.kind) : match;
  return changePlayer(keepNamesakesApart(handedOver, player), player, { leftAs: kind });
}

/** When Sam leaves, the second Sam keeps the name "Sam (2)", and doesn't become him. */
function keepNamesakesApart(match: Match, leaver: number): Match {
  const labels = numberNamesakes(match.players.map(({ name }) => name));
  const players = match.players.map((player, seat) => {
    const isNamesake = player.name !== "" && isSameName(player.name, match.players[leaver].name);
    return isNamesake && isName(labels[seat]) ? { ...player, name: labels[seat] } : player;
  });
  return { ...match, players };
}

function changePlayer(match: Match, player: number, changes: Partial<Player>): Match {
  const players = match.players.map((old, seat) =>
    seat === player ? { ...old, ...changes } : old,
  );
  return { ...match, players };
}
