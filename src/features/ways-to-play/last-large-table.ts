// Finds the last table of three or more, which one tap brings back.

import { PLAYERS } from "../../game";
import type { TableSeat } from "../../match/players";
import { seatsOf } from "../../match/seating";
import { sortingTimeOf } from "../../storage/finished-games";
import { GameLibrary } from "../../storage/game-library";
import type { StoredData } from "../../storage/stored-data";

/** Looks in the settings first, since a table that made way for the computer may have no game. */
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
