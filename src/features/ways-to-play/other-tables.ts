// The tables that one tap sets: against the computer, two people, and the last one of three or more.

import { PLAYERS } from "../../game";
import { isSameName } from "../../lib/text";
import { isHuman, type PlayerKind, type TableSeat } from "../../match/players";
import { NEWCOMER, nextSeats, seatsOf } from "../../match/seating";
import { sortingTimeOf } from "../../storage/finished-games";
import { GameLibrary } from "../../storage/game-library";
import type { StoredData } from "../../storage/stored-data";
import type { Context } from "../context";

/** The first person at the table against one other player, in the first two colours. */
export function pairWith({ table, data }: Context, kind: PlayerKind): TableSeat[] {
  const [first = NEWCOMER] = nextSeats(table.classicMatch).filter(isHuman);
  const displaced = data.settings.current().displacedSeats?.filter(isHuman) ?? [];
  // Whoever stayed to play the computer was the first of them, unless the name has been typed over since.
  const [friend = NEWCOMER] = [...displaced.slice(1), ...displaced.slice(0, 1)].filter(
    ({ name }) => !name || !isSameName(name, first.name),
  );
  const second = kind === "human" ? friend : { name: "", kind };
  return [first, second].map((seat, color) => ({ ...seat, color }));
}

/** A table that has only just made way for the computer may have no stored game. */
export function lastLargeTable({
  settings,
  store,
  unfinishedGames,
}: StoredData): readonly TableSeat[] {
  const { displacedSeats = [] } = settings.current();
  if (displacedSeats.length > PLAYERS.least) return displacedSeats;
  const finished = new GameLibrary(store).newestLargeGame();
  const unfinished = unfinishedGames.list().find(({ players }) => players.length > PLAYERS.least);
  const isUnfinishedNewer =
    unfinished && (!finished || unfinishedGames.savedAt(unfinished) > sortingTimeOf(finished));
  const newest = isUnfinishedNewer ? unfinished : finished;
  return newest ? seatsOf(newest) : [];
}
