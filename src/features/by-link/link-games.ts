// Brings a game by link onto the board: a new one, a rematch, or the one in a link.

import { hasStarted } from "../../game";
import { newContest } from "../../house-rules";
import type { Match } from "../../match/match";
import { playerIn } from "../../match/players";
import type { SentMatch } from "../../storage/links/turn-link";
import type { Context } from "../context";
import { keepBothVersions, swapVersions, type Version } from "./forks";
import { Outbox } from "./outbox";
import { rematchOf } from "./rematch";
import { ownSeatIn, Seats } from "./seats";
import { keepGame, keepOnBoard, storedGame } from "./stored-games";
import { receive, withVersion, type Arrival } from "./versions";

export class LinkGames {
  readonly seats: Seats;
  readonly outbox: Outbox;

  constructor(private readonly context: Context) {
    this.seats = new Seats(context.data);
    this.outbox = new Outbox(context);
  }

  /** The person here has the first seat and the first turn. */
  begin(): void {
    const { table, data } = this.context;
    const players = [data.settings.current().ownName, ""].map((name) =>
      playerIn({ name, kind: "human" }),
    );
    table.putOnBoard({
      id: data.newId(),
      players,
      game: newContest(table.remembered.choices),
      remote: 1,
    });
  }

  /** Of the game on the board. If there has been one already, it comes back as it stands. */
  rematch(): void {
    const fresh = rematchOf(this.context.table.match);
    const match = this.stored(fresh) ?? fresh;
    keepOnBoard(
      this.context,
      this.seats.isInDoubt(match) ? this.seats.against(match, fresh.remote) : match,
    );
  }

  /** Puts the link's game on the board, saved. If it parts from the stored one, both are kept. */
  receive({ rematchTarget, ...sent }: SentMatch): Arrival {
    const stored = this.stored(sent);
    if (!stored) this.seats.note(sent, "guessed");
    const arrival = receive(sent, stored);
    if (!arrival.match) {
      if (stored) keepBothVersions(this.context, stored, withVersion(stored, sent));
      return arrival;
    }
    const isNews = arrival.kind === "first" || arrival.kind === "reply";
    const match = isNews ? this.seatedFor(arrival.match, sent) : arrival.match;
    if (arrival.kind !== "older") this.outbox.noteReceived(sent);
    const rematch = rematchTarget && this.receiveRematch(match, rematchTarget);
    // A result that hasn't been seen here comes before its rematch.
    keepOnBoard(this.context, isNews || !rematch ? match : rematch);
    return { ...arrival, match: this.context.table.match };
  }

  /** Settles a link that parted from the stored game. */
  choose(sent: SentMatch, version: Version): void {
    const mine = this.stored(sent);
    if (!mine) return void this.receive(sent);
    if (version === "mine") {
      this.outbox.noteUnsent(mine);
      return keepOnBoard(this.context, mine);
    }
    const theirs = withVersion(mine, sent);
    this.seats.doubtIfSender(theirs, sent);
    this.outbox.noteReceived(sent);
    if (sent.rematchTarget) this.receiveRematch(theirs, sent.rematchTarget);
    swapVersions(this.context, { theirs, mine });
  }

  /** For someone who was taken for their friend. */
  swapSeats(): void {
    const { match } = this.context.table;
    this.seats.note(match, "chosen");
    keepOnBoard(this.context, this.seats.against(match, ownSeatIn(match)));
  }

  private stored({ id }: Match): Match | undefined {
    return storedGame(this.context.data, id);
  }

  private seatedFor(match: Match, sent: Match): Match {
    if (this.seats.certaintyOf(match) === "guessed") return this.seats.against(match, sent.remote);
    this.seats.doubtIfSender(match, sent);
    return match;
  }

  private receiveRematch(before: Match, target: number): Match {
    const rematch = rematchOf(before, target);
    const stored = this.stored(rematch);
    if (stored && hasStarted(stored.game)) return stored;
    this.seats.note(rematch, this.seats.certaintyOf(before));
    this.outbox.noteReceived(rematch);
    keepGame(this.context.data, rematch);
    return rematch;
  }
}
