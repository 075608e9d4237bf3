// Who sits at the table. That is the players of a match, less its leavers and with its latecomers.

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

/** The level that finishes a game for someone who has left, and makes up a table of one. */
const STAND_IN: Seat = { name: "", kind: "steady" };
const COLORS = [...Array(PLAYERS.most).keys()];

export const NEWCOMER: Seat = { name: "", kind: "human" };

/** The seats of the game after this one. */
export function nextSeats(match: Match): TableSeat[] {
  const seated = seatsOf(match);
  const stayers = stayersOf(match).map((player) => seated[player]);
  const seats = [...stayers, ...(match.latecomers ?? [])].slice(0, PLAYERS.most);
  while (seats.length < PLAYERS.least) seats.push(STAND_IN);
  return giveColors(
    seats,
    leaversOf(match).map((player) => seated[player].color),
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

/** Whether a table is more than one person against the computer. */
export function isParty(seats: readonly Seat[]): boolean {
  return seats.length > PLAYERS.least || seats.every(isHuman);
}

export function stayersOf({ players }: Match): number[] {
  return [...players.keys()].filter((player) => !players[player].leftAs);
}

export function leaversOf({ players }: Match): number[] {
  return [...players.keys()].filter((player) => players[player].leftAs);
}

export function playersFor(seats: readonly TableSeat[]): Player[] {
  return seats.map(({ color, ...seat }, index) => ({
    ...playerIn(seat),
    ...(color !== index && { color }),
  }));
}

/** Gives each seat that has no colour a free one. A leaver's colour, and so their number, is reused last. */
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

/** Gives a seat to a person or a level, from the next move on. A leaver who is given their own seat is back, if there is room. */
function handOver(match: Match, player: number, kind: PlayerKind): Match {
  const { seatChanges, leftAs } = match.players[player];
  const isBack = kind === leftAs && nextSeats(match).length < PLAYERS.most;
  return changePlayer(match, player, {
    seatChanges: changeSeat(seatChanges, kind, countMoves(match.game)),
    leftAs: isBack ? undefined : leftAs,
  });
}

/** Edits whoever has a `place` in `nextSeats`, which may be a latecomer. */
export function editSeat(match: Match, place: number, changes: Partial<Seat>): Match {
  const stayers = stayersOf(match);
  if (place < stayers.length) return editPlayer(match, stayers[place], changes);
  const seats = nextSeats(match).map(({ name, kind }, index) => ({
    name,
    kind,
    ...(index === place && changes),
  }));
  return { ...match, latecomers: seats.slice(stayers.length) };
}

export function addSeat(match: Match): Match {
  if (nextSeats(match).length === PLAYERS.most) return match;
  return { ...match, latecomers: [...(match.latecomers ?? []), NEWCOMER] };
}

/** Takes one of `nextSeats` out of the next game. If this game goes on, the stand-in finishes for them. */
export function removeSeat(match: Match, place: number): Match {
  const stayers = stayersOf(match);
  if (place >= stayers.length)
    return {
      ...match,
      latecomers: match.latecomers?.filter((_, index) => index !== place - stayers.length),
    };
  const player = stayers[place];
  const kind = kindOf(match.players[player]);
  const needsStandIn = kind === "human" && !isOver(match.game);
  const handedOver = needsStandIn ? handOver(match, player, STAND_IN.kind) : match;
  return changePlayer(keepNamesakesApart(handedOver, player), player, { leftAs: kind });
}

/** When Sam leaves, the second Sam is named "Sam (2)" outright, and so doesn't become him. */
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
