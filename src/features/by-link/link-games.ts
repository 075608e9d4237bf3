// Brings a game by link onto the board: a new one, a rematch, or the one in a link.

import { hasStarted } from "../../game";
import { newGameFrom } from "../../house-rules";
import type { Match } from "../../match/match";
import { playerIn } from "../../match/players";
import type { SentMatch } from "../../storage/links/turn-link";
import type { Context } from "../context";
import { keepBothVersions, swapVersions, type Version } from "./forks";
import { Outbox } from "./outbox";
import { createRematch } from "./rematch";
import { ownSeatIn, Seats } from "./seats";
import { readGame, saveAndShow, saveGame } from "./stored-games";
import { mergeLink, withVersion, type Arrival } from "./versions";

export class LinkGames {
  readonly seats: Seats;
  readonly outbox: Outbox;

  constructor(private readonly context: Context) {
    this.seats = new Seats(context.data);
    this.outbox = new Outbox(context);
  }

  /** Starts a game by link, in which this player has the first seat and the first turn. */
  begin(): void {
    const { table, data } = this.context;
    const players = [data.settings.current().ownName, ""].map((name) =>
      playerIn({ name, kind: "human" }),
    );
    table.putOnBoard({
      id: data.newId(),
      players,
      game: newGameFrom(table.nextGame.choices),
      friendSeat: 1,
    });
  }

  /** Starts a rematch of the game on the board, or resumes it if it has begun already. */
  rematch(): void {
    const fresh = createRematch(this.context.table.match);
    const match = this.stored(fresh) ?? fresh;
    saveAndShow(
      this.context,
      this.seats.isInDoubt(match) ? this.seats.withFriendAt(match, fresh.friendSeat) : match,
    );
  }

  /** Saves a link's game and shows it. If it forks from the stored game, both are kept. */
  receive({ rematchTarget, ...sent }: SentMatch): Arrival {
    const stored = this.stored(sent);
    if (!stored) this.seats.note(sent, "guessed");
    const arrival = mergeLink(sent, stored);
    if (!arrival.match) {
      if (stored) keepBothVersions(this.context, stored, withVersion(stored, sent));
      return arrival;
    }
    const isNews = arrival.kind === "first" || arrival.kind === "reply";
    const match = isNews ? this.settleSeats(arrival.match, sent) : arrival.match;
    if (arrival.kind !== "older") this.outbox.noteReceived(sent);
    const rematch = rematchTarget && this.receiveRematch(match, rematchTarget);
    // A result that is new here is shown first. Otherwise its rematch goes on the board.
    saveAndShow(this.context, isNews || !rematch ? match : rematch);
    return { ...arrival, match: this.context.table.match };
  }

  /** Settles a fork, by carrying on with one of its two versions. */
  choose(sent: SentMatch, version: Version): void {
    const mine = this.stored(sent);
    if (!mine) return void this.receive(sent);
    if (version === "mine") {
      this.outbox.noteUnsent(mine);
      return saveAndShow(this.context, mine);
    }
    const theirs = withVersion(mine, sent);
    this.seats.doubtIfSender(theirs, sent);
    this.outbox.noteReceived(sent);
    if (sent.rematchTarget) this.receiveRematch(theirs, sent.rematchTarget);
    swapVersions(this.context, { theirs, mine });
  }

  /** Moves the player to the other seat, after a link has been taken the wrong way round. */
  swapSeats(): void {
    const { match } = this.context.table;
    this.seats.note(match, "chosen");
    saveAndShow(this.context, this.seats.withFriendAt(match, ownSeatIn(match)));
  }

  private stored({ id }: Match): Match | undefined {
    return readGame(this.context.data, id);
  }

  private settleSeats(match: Match, sent: Match): Match {
    if (this.seats.certaintyOf(match) === "guessed") {
      return this.seats.withFriendAt(match, sent.friendSeat);
    }
    this.seats.doubtIfSender(match, sent);
    return match;
  }

  private receiveRematch(before: Match, target: number): Match {
    const rematch = createRematch(before, target);
    const stored = this.stored(rematch);
    if (stored && hasStarted(stored.game)) return stored;
    this.seats.note(rematch, this.seats.certaintyOf(before));
    this.outbox.noteReceived(rematch);
    saveGame(this.context.data, rematch);
    return rematch;
  }
}
