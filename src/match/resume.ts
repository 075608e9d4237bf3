// Which unfinished game the Resume button offers.

import { hasStarted, isOver } from "../game";
import { listMovesByPeople, type Match } from "./match";
import { modeOf } from "./modes";

export const FEWEST_SERIOUS_MOVES = 3;

/** What the table needs of the stored games in progress. */
export interface UnfinishedGameStore {
  save(match: Match): void;
  discard(id: string): void;
  /** The match to offer when the page opens: this tab's own, or else the last match played. */
  lastUnfinished(): Match | null;
  /** The latest save of a match, from any tab. Null if the match is over. */
  latest(match: Match): Match | null;
  /** Whether a match has since been resumed or won in another tab, or replaced by an import. */
  isTakenOverElsewhere(match: Match): boolean;
}

/** Whether a match is worth saving. A game that waits for a friend is, even with no move. */
export function isUnfinished(match: Match): boolean {
  const { game } = match;
  return !isOver(game) && (hasStarted(game) || modeOf(match).playedBy(game.toPlay) === "friend");
}

/** Whether people have made so few moves that these may be stray presses. */
function isBarelyStarted(match: Match): boolean {
  return listMovesByPeople(match).length < FEWEST_SERIOUS_MOVES;
}

/** Picks the newer game, unless that is barely started and the older game is further on. */
export function chooseGameToResume(older: Match | null, newer: Match): Match {
  if (!older || older.id === newer.id || !hasStarted(older.game) || !isBarelyStarted(newer)) {
    return newer;
  }
  const [olderMoves, newerMoves] = [older, newer].map((match) => listMovesByPeople(match).length);
  return newerMoves >= Math.max(olderMoves, 1) ? newer : older;
}

export class ResumeOffer {
  match: Match | null;
  /** How many moves people have made since the game on the board came onto it. */
  private movesSince = 0;

  constructor(private readonly unfinishedGames: UnfinishedGameStore) {
    this.match = unfinishedGames.lastUnfinished();
  }

  /** Counts a move. After a few moves in the game on the board, Resume is no longer offered. */
  noteMoveByPerson(): void {
    this.movesSince++;
    if (this.movesSince >= FEWEST_SERIOUS_MOVES) this.match = null;
  }

  /** Offers the match that is leaving the board, and stops offering the match that is arriving. */
  swap(leaving: Match, arriving: Match): void {
    if (leaving.id === arriving.id) return;
    this.movesSince = 0;
    if (this.match?.id === arriving.id) this.match = null;
    // Another tab may have played on in the leaving game, or discarded it.
    const saved = this.unfinishedGames.latest(leaving);
    if (saved) this.match = chooseGameToResume(this.match, saved);
  }

  /** Reloads the match on offer, which another tab may have played on or discarded. */
  reload(): void {
    this.match &&= this.unfinishedGames.latest(this.match);
  }
}
