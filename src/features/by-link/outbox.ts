// What each friend has been sent, and so what each game by link is waiting for.

import { hasStarted, isOver } from "../../game";
import type { Match } from "../../match/match";
import { OTHER_VERSION_PREFIX } from "../../match/modes";
import { readFinishedGame } from "../../storage/finished-games";
import { LinkNotes, sharedVersion, type LinkNote } from "../../storage/link-notes";
import { formatTurn } from "../../storage/links/turn-link";
import type { StoredData } from "../../storage/stored-data";
import type { Context } from "../context";
import { idBefore } from "./rematch";
import { storedGame } from "./stored-games";

export type NextStep = "play" | "send" | "wait" | "see-result";

export class Outbox {
  private readonly data: StoredData;
  private readonly notes: LinkNotes;

  constructor(private readonly context: Context) {
    this.data = context.data;
    this.notes = new LinkNotes(context.data);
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

  noteSent(match: Match, sentBy: LinkNote["sentBy"]): void {
    for (const { id, game } of [match, this.gameBefore(match) ?? match])
      this.notes.update(id, { shared: sharedVersion(game), sentBy });
  }

  /** For a game that has come in a link. */
  noteReceived({ id, game }: Match): void {
    const shared = sharedVersion(game);
    if (this.notes.read(id)?.shared !== shared)
      this.notes.update(id, { shared, sentBy: undefined });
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

  /** A game that is gone needs no note, and nor does a result that both friends have. What a newer version stored stays. */
  private dropSpentNotes(): void {
    for (const id of this.notes.ids()) {
      const match = storedGame(this.data, id);
      const isSpent = match ? this.nextStep(match) === "see-result" : !this.notes.hasGame(id);
      if (isSpent && this.notes.read(id) && id !== this.context.table.match.id)
        this.notes.remove(id);
    }
  }
}
