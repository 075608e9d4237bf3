// The match on the board. Each change is saved here, and only then told to the subscribers.

import { hasStarted, isOver, newGame, type Game } from "../game";
import { Subscribers } from "../lib/subscribers";
import { Lineup, playersFor, type TableSettings } from "./lineup";
import type { Match } from "./match";
import { modeOf, type Mode } from "./modes";
import { tidyName } from "./names";
import { changeSeat, kindAt, type Player, type PlayerKind, type Seat } from "./players";
import { countMoves } from "./replay";
import { isUnfinished, OffBoardGames, type SavedGames } from "./resume";

interface TableParts {
  readonly newId: () => string;
  /** The page hands in storage/unfinished-games.ts. */
  readonly unfinishedGames: SavedGames;
  readonly settings: TableSettings;
  readonly saveFinished: (match: Match) => void;
}

type Change = "move" | "other";

export class Table {
  match: Match;
  /** The match on the board as it was won. Renaming a seat after that doesn't change it. */
  wonMatch: Match | null = null;
  readonly lineup: Lineup;
  private readonly offBoard: OffBoardGames;
  private readonly subscribers = new Subscribers<Change>();

  /** Always opens on a new game, which a person starts. An unfinished game is kept for Resume. */
  constructor(private readonly parts: TableParts) {
    this.lineup = new Lineup(parts.settings);
    this.offBoard = new OffBoardGames(parts.unfinishedGames);
    this.match = this.newMatch(this.gameForAPerson());
  }

  subscribe(listener: (change: Change) => void): void {
    this.subscribers.add(listener);
  }

  get game(): Game {
    return this.match.game;
  }

  get mode(): Mode {
    return modeOf(this.match);
  }

  /** The match that Resume would bring back. */
  get resumable(): Match | null {
    return this.offBoard.resumable;
  }

  get nextTarget(): number {
    return this.parts.settings.current().target;
  }

  /** A new game for the line-up. */
  nextGame(starter = 0): Game {
    const players = this.lineup.seats().length;
    return newGame(this.nextTarget, { players, starter: starter % players });
  }

  kindOf(player: number): PlayerKind {
    return kindAt(this.match.players[player].seatChanges);
  }

  isComputer(player: number): boolean {
    return this.mode.playedBy(player) === "computer";
  }

  /** Takes the game as it stands after a roll or a hold, and saves it. */
  recordMove(game: Game): void {
    this.match = { ...this.match, game };
    this.wonMatch = isOver(game) ? this.match : null;
    this.offBoard.noteMove(game);
    if (this.wonMatch) this.parts.saveFinished(this.wonMatch);
    else this.parts.unfinishedGames.save(this.match);
    this.announce("move");
  }

  /** Puts a new game on the board, for the line-up. */
  startGame(game: Game): void {
    this.putOnBoard(this.newMatch(game));
  }

  /** Puts any match on the board. A game in progress is kept for Resume. */
  putOnBoard(match: Match): void {
    this.offBoard.swap(this.match, match);
    const linked = this.linkedToLineup(match);
    this.wonMatch = isOver(match.game) ? linked : null;
    this.update(linked);
  }

  /** Brings back an unfinished match as it stands now, wherever it was played last. */
  resume(match = this.resumable): void {
    const saved = match && this.parts.unfinishedGames.latest(match);
    if (saved) {
      // Saving makes the game this tab's, even if it has no move yet.
      this.parts.unfinishedGames.save(saved);
      this.putOnBoard(saved);
    }
    this.refresh();
  }

  /** Applies at once before the first move, and otherwise to the next game. */
  setTarget(target: number): void {
    if (this.mode.whyTargetIsFixed) return;
    if (!this.mode.isClassic) return this.update({ ...this.match, game: { ...this.game, target } });
    this.parts.settings.update({ target });
    this.followLineup(() => this.nextGame(this.game.toPlay));
    this.announce("other");
  }

  rename(player: number, typed: string): void {
    if (this.mode.playedBy(player) === "friend") return;
    const name = tidyName(typed);
    if (!this.mode.isClassic) this.lineup.setOwnName(name);
    this.changePlayer(player, { name }, { name });
  }

  /** Hands a seat to a person or the computer, from the next move on. */
  setKind(player: number, kind: PlayerKind): void {
    if (!this.mode.isClassic) return;
    const { seatChanges } = this.match.players[player];
    const changes = { seatChanges: changeSeat(seatChanges, kind, countMoves(this.game)) };
    this.changePlayer(player, changes, { kind });
  }

  /** For the coach and the map, in a game that is going on. The board doesn't show this, so nobody is told. */
  markAsHelped(): void {
    if (this.wonMatch || this.match.helped || !hasStarted(this.game)) return;
    this.match = { ...this.match, helped: true };
    this.parts.unfinishedGames.save(this.match);
  }

  /** Catches up with what is stored, which a dialog or another tab may have changed. */
  refresh(): void {
    if (this.offBoard.isInAnotherTab(this.match))
      this.putOnBoard(this.newMatch(this.gameForAPerson()));
    this.followLineup(() => this.gameForAPerson(this.game.toPlay));
    this.announce("other");
  }

  /** Until its first move, a classic game follows the line-up and the target. A new name alone restarts nothing. */
  private followLineup(restart: () => Game): void {
    if (hasStarted(this.game) || !this.mode.isClassic) return;
    const players = (): Player[] => playersFor(this.lineup.seats());
    const isSame =
      this.game.target === this.nextTarget &&
      describeSeating(players()) === describeSeating(this.match.players);
    this.match = { ...this.match, game: isSame ? this.game : restart(), players: players() };
  }

  /** For a game that opens with no press on New Game. A person moves first, so that nothing plays by itself. */
  private gameForAPerson(fromSeat = 0): Game {
    this.lineup.requireHuman();
    return this.nextGame(this.lineup.nextHumanSeat(fromSeat));
  }

  /** An imported match, or one from an early release, knows its players only by name. */
  private linkedToLineup(match: Match): Match {
    if (!modeOf(match).isClassic) return match;
    return { ...match, players: this.lineup.linkByName(match.players) };
  }

  /** Changes a player in this match, and the same person in the line-up, if they are still in it. */
  private changePlayer(player: number, inMatch: Partial<Player>, inLineup: Partial<Seat>): void {
    const place = this.lineup.placeOf(this.match.players[player]);
    if (place >= 0) this.lineup.change(place, inLineup);
    const players = this.match.players.map((old, index) =>
      index === player ? { ...old, ...inMatch } : old,
    );
    this.update({ ...this.match, players });
  }

  private update(match: Match): void {
    this.match = match;
    if (isUnfinished(match)) this.parts.unfinishedGames.save(match);
    this.announce("other");
  }

  private announce(change: Change): void {
    this.offBoard.refresh();
    this.subscribers.tell(change);
  }

  private newMatch(game: Game): Match {
    const players = playersFor(this.lineup.seats().slice(0, game.scores.length));
    return { id: this.parts.newId(), players, game };
  }
}

/** Who sits where, and who plays for them, as text that can be compared. */
function describeSeating(players: readonly Player[]): string {
  return JSON.stringify(players.map((player) => ({ ...player, name: "" })));
}
