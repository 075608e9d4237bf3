// Reads, saves and removes a game by link, whether it is unstarted, going on or finished.

import { isOver } from "../../game";
import type { Match } from "../../match/match";
import { readFinishedGame, removeFinishedGame } from "../../storage/finished-games";
import type { StoredData } from "../../storage/stored-data";
import type { Context } from "../context";

export function readGame({ unfinishedGames, store }: StoredData, id: string): Match | undefined {
  return unfinishedGames.latest({ id }) ?? readFinishedGame(store, id);
}

/** Saves a game. A finished game is rewritten only if the player has since changed seats. */
export function saveGame(data: StoredData, match: Match): void {
  const finished = readFinishedGame(data.store, match.id);
  if (finished && finished.friendSeat !== match.friendSeat) removeGame(data, match.id);
  if (isOver(match.game)) data.saveFinished(match);
  else data.unfinishedGames.save(match);
}

export function saveAndShow({ table, data }: Context, match: Match): void {
  saveGame(data, match);
  table.putOnBoard(match);
}

export function removeGame({ unfinishedGames, store }: StoredData, id: string): void {
  unfinishedGames.discard(id);
  removeFinishedGame(store, id);
}
