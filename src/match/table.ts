// The match on the board. It saves each move and edit, and then tells its subscribers.
// table-setup.ts edits the seats and rules, and real-dice.ts enters a family's own throws.

import { hasStarted, isOver, type Game } from "../game";
import { Subscribers } from "../lib/subscribers";
import { type Match } from "./match";
import { modeOf, type Mode } from "./modes";
import { NextGame, type TableSettings } from "./next-game";
import { type TableSeat } from "./players";
import { isUnfinished, ResumeOffer, type UnfinishedGameStore } from "./resume";
import { nextSeats } from "./seating";
import { renameInMatch, type Renaming } from "./standings";

/** What the table needs of the storage. The page hands in its `StoredData`. */
interface TableParts {
  readonly newId: () => string;
  /** Writes each game in progress to the browser: see storage/unfinished-games.ts. */
  readonly unfinishedGames: UnfinishedGameStore;
  readonly saveFinished: (match: Match) => void;
  readonly discardFinished: (id: string) => void;
  readonly hasEverFinished: () => boolean;
  readonly settings: TableSettings;
}

/** An edit is any change but a move: a new game, a name, a target. */
type Change = "move" | "edit";

export class Table {
  /** The seats, target and rules that the next classic game will have. */
  readonly nextGame: NextGame;
  private current: Match;
  private won: Match | null = null;
  private readonly resumeOffer: ResumeOffer;
  private readonly subscribers = new Subscribers<Change>();

  /** The page always opens on a new game. An unfinished game is kept for Resume. */
  constructor(private readonly parts: TableParts) {
    this.nextGame = new NextGame(parts.settings, parts.newId);
    this.resumeOffer = new ResumeOffer(parts.unfinishedGames);
    this.current = this.nextGame.openingMatch();
  }

  subscribe(listener: (change: Change) => void): void {
    this.subscribers.add(listener);
  }

  get match(): Match {
    return this.current;
  }

  get game(): Game {
    return this.current.game;
  }

  get mode(): Mode {
    return modeOf(this.current);
  }

  /** The match as it was when it was won, before any later change of names or seats. */
  get wonMatch(): Match | null {
    return this.won;
  }

  /** The match on the board if it is a classic one, or else the next classic match. */
  get classicMatch(): Match {
    return this.mode.isClassic ? this.current : this.nextGame.newMatch();
  }

  /** The match that Resume would bring back. */
  get resumable(): Match | null {
    return this.resumeOffer.match;
  }

  get isFirstGame(): boolean {
    return !this.parts.hasEverFinished();
  }

  /** Saves the game as it stands after a roll or a hold. */
  recordMove(game: Game): void {
    if (this.mode.playedBy(this.game.toPlay) !== "computer") this.resumeOffer.noteMoveByPerson();
    this.setMatch({ ...this.current, game });
    if (this.won) this.parts.saveFinished(this.won);
    else this.parts.unfinishedGames.save(this.current);
    this.subscribers.tell("move");
  }

  /** Saves the match on the board after an edit, such as a new name or target. */
  recordEdit(match: Match): void {
    this.current = match;
    if (isUnfinished(match)) this.parts.unfinishedGames.save(match);
    if (this.mode.isClassic) this.nextGame.saveSeats(nextSeats(match));
    this.announceEdit();
  }

  /** Starts a new classic game. */
  startGame(starter = 0, seats: readonly TableSeat[] = nextSeats(this.classicMatch)): void {
    this.putOnBoard(this.nextGame.newMatch(seats, starter));
  }

  /** Puts any match on the board. A game in progress is kept for Resume. */
  putOnBoard(match: Match): void {
    this.replaceMatch(match);
    this.recordEdit(match);
  }

  /** Brings back the latest save of an unfinished match, whichever tab made it. */
  resume(match = this.resumable): void {
    const saved = match && this.parts.unfinishedGames.latest(match);
    if (!saved) return this.syncWithStorage();
    // Save at once, so that other tabs see that this tab now has the game.
    this.parts.unfinishedGames.save(saved);
    this.putOnBoard(saved);
  }

  /** For Undo: deletes the match's saves and goes back. The caller then records the edit. */
  rewindTo(earlier: Match): void {
    if (this.won) this.parts.discardFinished(this.won.id);
    this.parts.unfinishedGames.discard(this.current.id);
    this.setMatch(earlier);
  }

  /** Renames a person on the board, and returns whether they were there. */
  renamePerson(renaming: Renaming): boolean {
    const renamed = renameInMatch(this.current, renaming);
    const wasHere = renamed !== this.current;
    if (this.won) this.won = renameInMatch(this.won, renaming);
    this.recordEdit(renamed);
    return wasHere;
  }

  /** Notes that the coach or the map was used. Nothing on the board changes. */
  markAsHelped(): void {
    if (this.won || this.current.helped || !hasStarted(this.game)) return;
    this.current = { ...this.current, helped: true };
    this.parts.unfinishedGames.save(this.current);
  }

  /** Catches up with the stored data, which a dialog or another tab may have changed. */
  syncWithStorage(): void {
    // If another tab has resumed this game, leave it to that tab and start a new game here.
    if (!this.won && this.parts.unfinishedGames.isTakenOverElsewhere(this.current)) {
      this.replaceMatch(this.nextGame.openingMatch());
    }
    if (this.mode.isClassic && !hasStarted(this.game)) {
      this.current = this.nextGame.applyTo(this.current);
    }
    this.announceEdit();
  }

  private replaceMatch(match: Match): void {
    this.resumeOffer.swap(this.current, match);
    this.setMatch(match);
  }

  private setMatch(match: Match): void {
    this.current = match;
    this.won = isOver(match.game) ? match : null;
  }

  private announceEdit(): void {
    this.resumeOffer.reload();
    this.subscribers.tell("edit");
  }
}
