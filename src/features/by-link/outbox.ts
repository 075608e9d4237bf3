// What each friend has been sent, and so what each game by link is waiting for.

import { hasStarted, isOver } from "../../game";
import type { Match } from "../../match/match";
import { isByLink, modeOf } from "../../match/modes";
import { readFinishedGame } from "../../storage/finished-games";
import { hashVersion, LinkNotes, type LinkNote } from "../../storage/link-notes";
import { formatTurn } from "../../storage/links/turn-link";
import type { StoredData } from "../../storage/stored-data";
import type { Context } from "../context";
import { idBefore } from "./rematch";
import { readGame } from "./stored-games";

export type NextStep = "play" | "send" | "wait" | "see-result";

export class Outbox {
  private readonly data: StoredData;
  private readonly notes: LinkNotes;

  constructor(private readonly context: Context) {
    this.data = context.data;
    this.notes = new LinkNotes(context.data);
  }

  nextStep({ id, game, friendSeat }: Match): NextStep {
    const shared = this.notes.read(id)?.shared;
    const isShared = shared === hashVersion(game);
    if (isOver(game)) return isShared || shared === undefined ? "see-result" : "send";
    if (game.toPlay !== friendSeat) return "play";
    return isShared ? "wait" : "send";
  }

  /** The link to send. An unstarted rematch travels with the game before, so no result is lost. */
  linkFor(match: Match): string {
    const before = this.gameBefore(match);
    const { players, game } = match;
    return formatTurn(before ? { ...before, players, rematchTarget: game.target } : match);
  }

  noteSent(match: Match, sentBy: LinkNote["sentBy"]): void {
    for (const { id, game } of [match, this.gameBefore(match) ?? match]) {
      this.notes.update(id, { shared: hashVersion(game), sentBy });
    }
  }

  /** Notes that the friend has this version of the game, since it came in their link. */
  noteReceived({ id, game }: Match): void {
    const shared = hashVersion(game);
    if (this.notes.read(id)?.shared !== shared) {
      this.notes.update(id, { shared, sentBy: undefined });
    }
  }

  noteUnsent({ id }: Match): void {
    this.notes.update(id, { shared: 0 });
  }

  sentBy({ id }: Match): LinkNote["sentBy"] {
    return this.notes.read(id)?.sentBy;
  }

  gameBefore({ id, game }: Match): Match | undefined {
    const earlierId = hasStarted(game) ? undefined : idBefore(id);
    return earlierId ? readFinishedGame(this.data.store, earlierId) : undefined;
  }

  /** The games in which the player has something to do. */
  waitingForPlayer(): Match[] {
    this.dropUnneededNotes();
    const { unfinishedGames, store } = this.data;
    const isLive = (match: Match): boolean =>
      isByLink(match) &&
      (modeOf(match).name !== "other-version" || this.notes.read(match.id) !== null);
    const finished = this.notes.ids().flatMap((id) => readFinishedGame(store, id) ?? []);
    const waiting = [...finished, ...unfinishedGames.list()]
      .filter(isLive)
      .filter((match) => ["play", "send"].includes(this.nextStep(match)));
    const sentWithRematch = waiting.map((match) => this.gameBefore(match)?.id);
    return waiting.filter(({ id }) => !sentWithRematch.includes(id));
  }

  /** Lists each unsent result: as its finished game, or as the rematch whose link will carry it. */
  unsentResults(): Match[] {
    return this.waitingForPlayer().filter(
      (match) => this.nextStep(match) === "send" && (isOver(match.game) || this.gameBefore(match)),
    );
  }

  /** Removes the notes of deleted games, and of results that both friends have. */
  private dropUnneededNotes(): void {
    for (const id of this.notes.ids()) {
      const match = readGame(this.data, id);
      const isSpent = match ? this.nextStep(match) === "see-result" : !this.notes.hasGame(id);
      if (isSpent && this.notes.read(id) && id !== this.context.table.match.id) {
        this.notes.remove(id);
      }
    }
  }
}
