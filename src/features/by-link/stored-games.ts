// A game by link is kept whether or not it is finished, or has a move.

import { isOver } from "../../game";
import type { Match } from "../../match/match";
import { readFinishedGame, removeFinishedGame } from "../../storage/finished-games";
import type { StoredData } from "../../storage/stored-data";
import type { Context } from "../context";

export function storedGame({ unfinishedGames, store }: StoredData, id: string): Match | undefined {
  return unfinishedGames.latest({ id }) ?? readFinishedGame(store, id);
}

/** A finished game is stored again only if the player has since changed seats. */
export function keepGame(data: StoredData, match: Match): void {
  const finished = readFinishedGame(data.store, match.id);
  if (finished && finished.remote !== match.remote) forgetGame(data, match.id);
  if (isOver(match.game)) data.saveFinished(match);
  else data.unfinishedGames.save(match);
}

export function keepOnBoard({ table, data }: Context, match: Match): void {
  keepGame(data, match);
  table.putOnBoard(match);
}

export function forgetGame({ unfinishedGames, store }: StoredData, id: string): void {
  unfinishedGames.discard(id);
  removeFinishedGame(store, id);
}
