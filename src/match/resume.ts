// The games that are off the board: the one that Resume brings back, and any that another tab has taken.

import { hasStarted, isOver, type Game } from "../game";
import { listMovesByPeople, type Match } from "./match";
import { modeOf } from "./modes";

const FEWEST_SERIOUS_MOVES = 3;

/** What the table needs of the stored games in progress. */
export interface SavedGames {
  save(match: Match): void;
  discard(id: string): void;
  /** The match to offer when the page opens: this tab's own, else the last one played. */
  lastUnfinished(): Match | null;
  /** A match as it stands now, wherever it was played. Null if it is over. */
  latest(match: Match): Match | null;
  isOpenInAnotherTab(match: Match): boolean;
}

/** A game that waits for a friend counts even before its first move. */
export function isUnfinished(match: Match): boolean {
  const { game } = match;
  return !isOver(game) && (hasStarted(game) || modeOf(match).playedBy(game.toPlay) === "friend");
}

/** Such a game may be no more than a stray press. */
export function isBarelyStarted(match: Match): boolean {
  return listMovesByPeople(match).length < FEWEST_SERIOUS_MOVES;
}

/** The newer game, unless it is barely started and the older one is further on. */
export function chooseGameToResume(older: Match | null, newer: Match): Match {
  if (!older || older.id === newer.id || !hasStarted(older.game) || !isBarelyStarted(newer))
    return newer;
  const [olderMoves, newerMoves] = [older, newer].map((match) => listMovesByPeople(match).length);
  return newerMoves >= Math.max(olderMoves, 1) ? newer : older;
}

export class OffBoardGames {
  /** The match that Resume would bring back. */
  resumable: Match | null;
  /** Resume goes away once a game has been played to its win on this board. */
  private hasBoardBeenWon = false;

  constructor(private readonly unfinishedGames: SavedGames) {
    this.resumable = unfinishedGames.lastUnfinished();
  }

  noteMove(game: Game): void {
    this.hasBoardBeenWon = isOver(game);
  }

  /** One match leaves the board, and another comes onto it. */
  swap(leaving: Match, arriving: Match): void {
    if (this.hasBoardBeenWon || this.resumable?.id === arriving.id) this.resumable = null;
    this.hasBoardBeenWon = false;
    // Another tab may have played on in the leaving game, or discarded it.
    const saved = leaving.id !== arriving.id && this.unfinishedGames.latest(leaving);
    if (saved) this.keepForResume(saved);
  }

  /** The resumable game may have been played on elsewhere, or pushed out of a full list. */
  refresh(): void {
    this.resumable &&= this.unfinishedGames.latest(this.resumable);
  }

  /** A game is live in one tab only: the last tab to take it up. */
  isInAnotherTab(match: Match): boolean {
    return !isOver(match.game) && this.unfinishedGames.isOpenInAnotherTab(match);
  }

  /** A rematch that is left before its first move is not worth keeping. */
  private keepForResume(match: Match): void {
    if (isUnfinished(match) || this.isInAnotherTab(match))
      this.resumable = chooseGameToResume(this.resumable, match);
    else if (modeOf(match).mayBeDropped) this.unfinishedGames.discard(match.id);
  }
}
