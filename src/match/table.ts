// The match on the board. Each change is saved here, and only then told to the subscribers.

import { hasStarted, isOver, type Choice, type Game, type Throw } from "../game";
import { RULE_SETS, rulesOf } from "../house-rules";
import { Subscribers } from "../lib/subscribers";
import { withoutLastEntry, type Match } from "./match";
import { modeOf, type Mode } from "./modes";
import { kindOf, type PlayerKind, type Seat, type TableSeat } from "./players";
import { RememberedTable, type GameChoices, type TableSettings } from "./remembered-table";
import { isUnfinished, ResumeOffer, type SavedGames } from "./resume";
import { editPlayer, nextSeats } from "./seating";
import { renameIn, type Renaming } from "./standings";

/** The page hands in its `StoredData`, and a test its own. */
interface TableParts {
  readonly newId: () => string;
  /** See storage/unfinished-games.ts. */
  readonly unfinishedGames: SavedGames;
  readonly saveFinished: (match: Match) => void;
  /** For a win that has been taken back. */
  readonly discardFinished: (id: string) => void;
  readonly hasEverFinished: () => boolean;
  readonly settings: TableSettings;
}

/** An edit is any change but a move: a new game, a name, a target. */
type Change = "move" | "edit";

export class Table {
  private current: Match;
  private won: Match | null = null;
  private entry: { readonly game: Game; readonly faces: Throw } | null = null;
  private readonly remembered: RememberedTable;
  private readonly offer: ResumeOffer;
  private readonly subscribers = new Subscribers<Change>();

  /** Always opens on a new game. An unfinished game is kept for Resume. */
  constructor(private readonly parts: TableParts) {
    this.remembered = new RememberedTable(parts.settings, parts.newId);
    this.offer = new ResumeOffer(parts.unfinishedGames);
    this.current = this.remembered.openingMatch();
  }

  subscribe(listener: (change: Change) => void): void {
    this.subscribers.add(listener);
  }

  get match(): Match {
    return this.current;
  }

  /** The match on the board as it was won. Editing the table after that doesn't change it. */
  get wonMatch(): Match | null {
    return this.won;
  }

  get game(): Game {
    return this.current.game;
  }

  get mode(): Mode {
    return modeOf(this.current);
  }

  /** The match that Resume would bring back. */
  get resumable(): Match | null {
    return this.offer.match;
  }

  get isFirstGame(): boolean {
    return !this.parts.hasEverFinished();
  }

  /** What has been chosen for the next classic game. */
  get choices(): GameChoices {
    return this.parts.settings.current();
  }

  /** With two real dice, the first face, until the second is entered. */
  get enteredFaces(): Throw {
    const isCurrent = this.entry?.game === this.game && this.mode.entersDice(this.game.toPlay);
    return isCurrent ? (this.entry?.faces ?? []) : [];
  }

  /** The match whose players are the table: the one on the board or, if that isn't classic, the next. */
  get classicMatch(): Match {
    return this.mode.isClassic ? this.current : this.remembered.newMatch();
  }

  kindIn(seat: number): PlayerKind {
    return kindOf(this.current.players[seat]);
  }

  isComputer(player: number): boolean {
    return this.mode.playedBy(player) === "computer";
  }

  /** Real dice are not thrown by Roll, and half a throw of them can't be held. */
  allows(choice: Choice): boolean {
    return choice === "roll"
      ? !this.mode.entersDice(this.game.toPlay)
      : this.enteredFaces.length === 0;
  }

  /** Takes the game as it stands after a roll or a hold, and saves it. */
  recordMove(game: Game): void {
    if (!this.isComputer(this.game.toPlay)) this.offer.noteMoveByPerson();
    this.current = { ...this.current, game };
    this.won = isOver(game) ? this.current : null;
    if (this.won) this.parts.saveFinished(this.won);
    else this.parts.unfinishedGames.save(this.current);
    this.subscribers.tell("move");
  }

  /** Takes the face of one real die. Returns the throw, once it is whole. */
  enterFace(face: number): Throw | null {
    const faces = [...this.enteredFaces, face];
    const isWhole = faces.length === rulesOf(this.game).dice;
    this.entry = isWhole ? null : { game: this.game, faces };
    if (!isWhole) this.announce();
    return isWhole ? faces : null;
  }

  /** With real dice, takes back what a person last entered, with any moves that the computer has made since. */
  takeBack(): void {
    const hasHalfThrow = this.enteredFaces.length > 0;
    this.entry = null;
    if (hasHalfThrow) return this.announce();
    const match = this.current.hasRealDice && withoutLastEntry(this.current);
    if (!match) return;
    if (this.won) this.parts.discardFinished(match.id);
    if (!hasStarted(match.game)) this.parts.unfinishedGames.discard(match.id);
    this.won = null;
    this.editSeats(() => match);
  }

  /** Puts a new classic game on the board. */
  startGame(starter = 0, seats: readonly TableSeat[] = nextSeats(this.classicMatch)): void {
    this.putOnBoard(this.remembered.newMatch(seats, starter));
  }

  /** Starts a game for two: the first person at the table, against a level or against their friend again. */
  startAgainst(kind: PlayerKind): void {
    this.startGame(0, this.remembered.pairWith(nextSeats(this.classicMatch), kind));
  }

  /** Puts any match on the board. A game in progress is kept for Resume. */
  putOnBoard(match: Match): void {
    this.replaceMatch(match);
    this.saveAndAnnounce(match);
  }

  /** Brings back an unfinished match as it stands now, wherever it was played last. */
  resume(match = this.resumable): void {
    const saved = match && this.parts.unfinishedGames.latest(match);
    if (!saved) return this.refresh();
    // Saving makes the game this tab's, even if it has no move yet.
    this.parts.unfinishedGames.save(saved);
    this.putOnBoard(saved);
  }

  /** Makes one of the changes in seating.ts. Before the first move, whoever joins or leaves does so at once. */
  editSeats(edit: (match: Match) => Match): void {
    const edited = edit(this.classicMatch);
    if (!this.mode.isClassic) {
      this.remembered.saveSeats(nextSeats(edited));
      this.announce();
    } else if (hasStarted(edited.game)) this.saveAndAnnounce(edited);
    else this.saveAndAnnounce(this.remembered.reseat(edited, nextSeats(edited)));
  }

  /** For a player's card. Outside a classic game, only the name of the person here can change. */
  editPlayer(player: number, changes: Partial<Seat>): void {
    if (this.mode.isClassic) return this.editSeats((match) => editPlayer(match, player, changes));
    if (changes.name === undefined || this.mode.playedBy(player) !== "person") return;
    this.parts.settings.update({ ownName: changes.name });
    this.saveAndAnnounce(editPlayer(this.current, player, { name: changes.name }));
  }

  /** For someone who has been renamed in the stored games. Returns whether they are on the board. */
  renamePerson(renaming: Renaming): boolean {
    const renamed = renameIn(this.current, renaming);
    const isHere = renamed !== this.current;
    this.won &&= renameIn(this.won, renaming);
    this.saveAndAnnounce(renamed);
    return isHere;
  }

  /** Applies at once before the first move, and otherwise to the next game. */
  setTarget(target: number): void {
    if (this.mode.whyTargetIsFixed) return;
    if (this.mode.isClassic) this.parts.settings.update({ target });
    this.saveAndAnnounce(
      hasStarted(this.game) ? this.current : { ...this.current, game: { ...this.game, target } },
    );
  }

  /** The same for the rule set and the dice, which a game by link keeps as it began. A target past the rule set's limit comes down to it. */
  setHouseRules(changes: Partial<Omit<GameChoices, "target">>): void {
    const { ruleSet, target } = { ...this.choices, ...changes };
    this.parts.settings.update({
      ...changes,
      target: Math.min(target, RULE_SETS[ruleSet].mostTarget),
    });
    this.editSeats((match) => match);
  }

  /** For the coach and the map, in a game that is going on. The board doesn't show this, so nobody is told. */
  markAsHelped(): void {
    if (this.won || this.current.helped || !hasStarted(this.game)) return;
    this.current = { ...this.current, helped: true };
    this.parts.unfinishedGames.save(this.current);
  }

  /** Catches up with what is stored, which a dialog or another tab may have changed. */
  refresh(): void {
    // A game is live in one tab only: the last tab to take it up.
    if (!this.won && this.parts.unfinishedGames.isOpenInAnotherTab(this.current))
      this.replaceMatch(this.remembered.openingMatch());
    if (this.mode.isClassic && !hasStarted(this.game))
      this.current = this.remembered.applyTo(this.current);
    this.announce();
  }

  private replaceMatch(match: Match): void {
    this.offer.swap(this.current, match);
    this.current = match;
    this.won = isOver(match.game) ? match : null;
  }

  private saveAndAnnounce(match: Match): void {
    this.current = match;
    if (isUnfinished(match)) this.parts.unfinishedGames.save(match);
    if (this.mode.isClassic) this.remembered.saveSeats(nextSeats(match));
    this.announce();
  }

  private announce(): void {
    this.offer.refresh();
    this.subscribers.tell("edit");
  }
}
