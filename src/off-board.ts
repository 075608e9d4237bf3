// The games that are off the board: the one that Resume brings back, and any that another tab has taken.

import { isOver, type Game } from "./game";
import type { Match } from "./record";
import { betterToResume, isUnfinished } from "./resume";
import type { SavedGames } from "./storage/saved-games";
import { modeOf } from "./terms";

export class OffBoardGames {
  /** The match that Resume would bring back. */
  resumable: Match | null;
  /** Resume goes away once a game has been played to its win on this board. */
  private hasBoardBeenWon = false;

  constructor(private readonly savedGames: SavedGames) {
    this.resumable = savedGames.lastUnfinished();
  }

  noteMove(game: Game): void {
    this.hasBoardBeenWon = isOver(game);
  }

  /** One match leaves the board, and another comes onto it. */
  swap(leaving: Match, arriving: Match): void {
    if (this.hasBoardBeenWon || this.resumable?.id === arriving.id) this.resumable = null;
    this.hasBoardBeenWon = false;
    // Another tab may have played on in it, or discarded it.
    const saved = leaving.id !== arriving.id && this.savedGames.latest(leaving);
    if (saved) this.setAside(saved);
  }

  /** The resumable game may have been played on elsewhere, or pushed out of a full list. */
  refresh(): void {
    this.resumable &&= this.savedGames.latest(this.resumable);
  }

  /** A game is live in one tab only: the last to take it up. */
  isInAnotherTab(match: Match): boolean {
    return !isOver(match.game) && this.savedGames.isHeldElsewhere(match);
  }

  /** A rematch that is left before its first move is not worth keeping. */
  private setAside(match: Match): void {
    if (isUnfinished(match) || this.isInAnotherTab(match))
      this.resumable = betterToResume(this.resumable, match);
    else if (modeOf(match).mayBeDropped) this.savedGames.discard?.(match.id);
  }
}
