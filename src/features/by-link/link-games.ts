// The games by link on this device: starts them, takes in each link, and knows what each is waiting for.

import { hasStarted, isOver, newGame } from "../../game";
import { hashOf } from "../../lib/hash";
import type { Match } from "../../match/match";
import { OTHER_VERSION_PREFIX } from "../../match/modes";
import { playerIn } from "../../match/players";
import type { Table } from "../../match/table";
import { readFinishedGame, removeFinishedGame } from "../../storage/finished-games";
import { LinkNotes, sharedVersion } from "../../storage/link-notes";
import { formatTurn, type SentMatch } from "../../storage/links/turn-link";
import type { StoredData } from "../../storage/stored-data";
import type { Context } from "../context";
import { idBefore, rematchOf } from "./rematch";
import { receive, withVersion, type Arrival } from "./versions";

/** The one in a link, or the one that is stored here. */
export type Version = "theirs" | "mine";

export type NextStep = "play" | "send" | "wait" | "see-result";

export class LinkGames {
  private readonly table: Table;
  private readonly data: StoredData;
  private readonly notes: LinkNotes;

  constructor({ table, data }: Context) {
    this.table = table;
    this.data = data;
    this.notes = new LinkNotes(data);
  }

  /** The person here has the first seat and the first turn. */
  begin(): void {
    const { table, data } = this;
    const players = [table.lineup.ownName(), ""].map((name) => playerIn({ name, kind: "human" }));
    table.putOnBoard({ id: data.newId(), players, game: newGame(table.nextTarget), remote: 1 });
  }

  /** Of the game on the board. If there has been one already, it comes back as it stands. */
  rematch(): void {
    const fresh = rematchOf(this.table.match);
    const match = this.stored(fresh.id) ?? fresh;
    this.putOnBoard(this.maySwapSeats(match) ? this.seatedAgainst(match, fresh.remote) : match);
  }

  /** Puts the link's game on the board, saved. If it parts from the stored one, both are kept. */
  receive({ rematchTarget, ...sent }: SentMatch): Arrival {
    const stored = this.stored(sent.id);
    if (!stored) this.notes.update(sent.id, { seat: "guessed" });
    const arrival = receive(sent, stored);
    if (!arrival.match) {
      this.keepBoth(stored as Match, withVersion(stored as Match, sent));
      return arrival;
    }
    const isNews = arrival.kind === "first" || arrival.kind === "reply";
    const isGuess = isNews && this.notes.read(sent.id)?.seat === "guessed";
    const match = isGuess ? this.seatedAgainst(arrival.match, sent.remote) : arrival.match;
    if (arrival.kind !== "older") this.notes.update(sent.id, { shared: sharedVersion(sent.game) });
    if (isNews) this.doubtSeatIfSender(match, sent);
    const rematch = rematchTarget && this.receiveRematch(match, rematchTarget);
    // A result that hasn't been seen here comes before its rematch.
    this.putOnBoard(isNews || !rematch ? match : rematch);
    return { ...arrival, match: this.table.match };
  }

  /** Settles a link that parted from the stored game. The version that isn't chosen stays under Games. */
  choose(sent: SentMatch, version: Version): void {
    const mine = this.stored(sent.id);
    if (!mine) return void this.receive(sent);
    if (version === "mine") {
      this.notes.update(mine.id, { shared: 0 });
      return this.putOnBoard(mine);
    }
    const theirs = withVersion(mine, sent);
    for (const { id } of [mine, otherVersion(theirs)]) this.forget(id);
    this.keepBoth(theirs, mine);
    this.doubtSeatIfSender(theirs, sent);
    if (sent.rematchTarget) this.receiveRematch(theirs, sent.rematchTarget);
    this.notes.update(sent.id, { shared: sharedVersion(sent.game) });
    this.putOnBoard(theirs);
  }

  /** For someone who was taken for their friend. */
  swapSeats(): void {
    const { match } = this.table;
    this.notes.update(match.id, { seat: "chosen" });
    this.putOnBoard(this.seatedAgainst(match, ownSeatIn(match)));
  }

  maySwapSeats({ id }: Match): boolean {
    return (this.notes.read(id)?.seat ?? "known") !== "known";
  }

  /** Someone who has moved is sure of their seat, and has something to send. */
  noteMove({ id, remote }: Match): void {
    if (remote !== undefined && this.notes.read(id)?.seat !== "known")
      this.notes.update(id, { seat: "known" });
  }

  nextStep({ id, game, remote }: Match): NextStep {
    const shared = this.notes.read(id)?.shared;
    const isShared = shared === sharedVersion(game);
    if (isOver(game)) return isShared || shared === undefined ? "see-result" : "send";
    if (game.toPlay !== remote) return "play";
    return isShared ? "wait" : "send";
  }

  /** Until its first move, a rematch travels with the game before it, so that the result can't be lost. */
  linkFor(match: Match): string {
    const before = this.gameBefore(match);
    const { players, game } = match;
    return formatTurn(before ? { ...before, players, rematchTarget: game.target } : match);
  }

  noteSent(match: Match): void {
    for (const { id, game } of [match, this.gameBefore(match) ?? match])
      this.notes.update(id, { shared: sharedVersion(game) });
  }

  gameBefore({ id, game }: Match): Match | undefined {
    const earlierId = hasStarted(game) ? undefined : idBefore(id);
    return earlierId ? readFinishedGame(this.data.store, earlierId) : undefined;
  }

  /** The games in which the player has something to do. */
  waitingForPlayer(): Match[] {
    this.dropSpentNotes();
    const { unfinishedGames, store } = this.data;
    const isLive = ({ id, remote }: Match): boolean =>
      remote !== undefined &&
      (!id.startsWith(OTHER_VERSION_PREFIX) || this.notes.read(id) !== null);
    const finished = this.notes.ids().flatMap((id) => readFinishedGame(store, id) ?? []);
    const waiting = [...finished, ...unfinishedGames.list()]
      .filter(isLive)
      .filter((match) => ["play", "send"].includes(this.nextStep(match)));
    const sentWithRematch = waiting.map((match) => this.gameBefore(match)?.id);
    return waiting.filter(({ id }) => !sentWithRematch.includes(id));
  }

  /** Each is the finished game, or the rematch that will carry it. */
  unsentResults(): Match[] {
    return this.waitingForPlayer().filter(
      (match) => this.nextStep(match) === "send" && (isOver(match.game) || this.gameBefore(match)),
    );
  }

  putOnBoard(match: Match): void {
    this.keep(match);
    this.table.putOnBoard(match);
  }

  stored(id: string): Match | undefined {
    return this.data.unfinishedGames.latest({ id }) ?? readFinishedGame(this.data.store, id);
  }

  /** News from the player's own seat is from another device of theirs, or else this one has the seats wrong. */
  private doubtSeatIfSender({ id, remote }: Match, sent: Match): void {
    if (remote !== sent.remote) this.notes.update(id, { seat: "chosen" });
  }

  private receiveRematch(before: Match, target: number): Match {
    const rematch = rematchOf(before, target);
    const stored = this.stored(rematch.id);
    if (stored && hasStarted(stored.game)) return stored;
    const seat = this.notes.read(before.id)?.seat ?? "known";
    this.notes.update(rematch.id, { shared: sharedVersion(rematch.game), seat });
    this.keep(rematch);
    return rematch;
  }

  /** The player's name goes with them, into a seat that has none. */
  private seatedAgainst(match: Match, remote?: number): Match {
    const ownName = this.table.lineup.ownName();
    const hasMoved = remote !== match.remote;
    const players = match.players.map((player, seat) => {
      if (seat !== remote) return { ...player, name: player.name || ownName };
      return hasMoved && player.name === ownName ? { ...player, name: "" } : player;
    });
    return { ...match, players, remote };
  }

  /** The chosen one is stored last, so that it is the one that Resume offers. */
  private keepBoth(chosen: Match, other: Match): void {
    const unfinished = [chosen, otherVersion(other)].filter(({ game }) => !isOver(game));
    this.data.unfinishedGames.add(...unfinished);
    if (isOver(other.game)) this.data.saveFinished(otherVersion(other));
    this.putOnBoard(chosen);
  }

  private keep(match: Match): void {
    const { unfinishedGames, store, saveFinished } = this.data;
    const finished = readFinishedGame(store, match.id);
    if (finished && finished.remote !== match.remote) this.forget(match.id);
    if (isOver(match.game)) saveFinished(match);
    else unfinishedGames.save(match);
  }

  private forget(id: string): void {
    this.data.unfinishedGames.discard(id);
    removeFinishedGame(this.data.store, id);
  }

  /** A game that is gone needs no note, and nor does a result that both friends have. What a newer version stored stays. */
  private dropSpentNotes(): void {
    for (const id of this.notes.ids()) {
      const match = this.stored(id);
      const isSpent = match ? this.nextStep(match) === "see-result" : !this.notes.hasGame(id);
      if (isSpent && this.notes.read(id) && id !== this.table.match.id) this.notes.remove(id);
    }
  }
}

export function ownSeatIn({ remote = 1 }: Match): number {
  return 1 - remote;
}

/** The same version always gets the same id, so it is kept only once. */
function otherVersion(match: Match): Match {
  return {
    ...match,
    id: OTHER_VERSION_PREFIX + hashOf(`${match.id} ${sharedVersion(match.game)}`),
  };
}
