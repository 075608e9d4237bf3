// Opens a friend's link and plays their turn back, and sends this player's turn.

import { hasStarted } from "../../game";
import { t } from "../../i18n/dialogs";
import { forgetLink, readSentTo, showSentLink } from "../../lib/back-button";
import { once } from "../../lib/once";
import type { Match } from "../../match/match";
import { isByLink } from "../../match/modes";
import { countMoves, movesOf } from "../../match/replay";
import { parseTurn, type SentMatch } from "../../storage/links/turn-link";
import { focusRoll } from "../../views/focus";
import { clearPageForLink, createLinkKeeper, linkTo, refuseLink } from "../../views/links";
import { offerAction, showNotice } from "../../views/notice";
import { describeLinkProblem, share } from "../../views/share";
import type { Context } from "../context";
import { chooseVersion } from "./choice";
import { LinkGames } from "./link-games";
import { composeChatMessage, friendsName } from "./messages";
import { NextStepPanel } from "./next-step";
import { readGame, saveAndShow, saveGame } from "./stored-games";
import { lastTurnOf, withVersion } from "./versions";

export const byLink = once((context: Context) => new ByLink(context, new LinkGames(context)));

class ByLink {
  private readonly keepLink: () => void;
  private readonly panel: NextStepPanel;

  constructor(
    private readonly context: Context,
    readonly games: LinkGames,
  ) {
    const { table, scenes } = context;
    this.keepLink = createLinkKeeper(table);
    this.panel = new NextStepPanel(context, games, () => this.send());
    table.subscribe((change) => {
      if (change === "move") this.confirmSeat();
      else this.forgetLinkIfDeleted();
    });
    scenes.subscribe(() => this.panel.draw());
    for (const eventName of ["click", "keydown"]) {
      document.addEventListener(eventName, () => this.skipPlayback());
    }
    this.remindOfUnsentWins();
  }

  open(fragment: string): void {
    const { value: sent, problem } = parseTurn(fragment);
    clearPageForLink();
    if (problem) return refuseLink(describeLinkProblem(problem));

    this.recoverIfOwn(sent);
    const { kind, match } = this.games.receive(sent);
    this.keepLink();
    if (!match) return this.askWhichVersion(sent);
    if (kind === "older") return this.explainIfStale(sent, match);
    if (match.friendSeat === sent.friendSeat) this.showFriendsTurn(sent, match);
  }

  /** After a move, stops offering "I sent this link": the player is clearly in the right seat. */
  private confirmSeat(): void {
    const { match } = this.context.table;
    if (isByLink(match)) this.games.seats.note(match, "known");
  }

  /** A deleted game's link must leave the address, or a reload would bring the game back. */
  private forgetLinkIfDeleted(): void {
    const { table, data } = this.context;
    if (isByLink(table.match) && location.hash && !readGame(data, table.match.id)) forgetLink();
  }

  /** Restores a sent turn from its link, which is the only copy if storage is blocked. */
  private recoverIfOwn({ id, players, game }: Match): void {
    const { data } = this.context;
    const friendSeat = readSentTo();
    if (friendSeat !== undefined && !readGame(data, id)) {
      saveGame(data, { id, players, game, friendSeat });
    }
  }

  /** Plays back the friend's turn, and mentions any rematch that came with it. */
  private showFriendsTurn({ id, rematchTarget }: SentMatch, match: Match): void {
    const invitation = t("rematch-invitation", { friend: friendsName(match, t("a-friend")) });
    if (match.id === id) this.context.playBack(lastTurnOf(match.game));
    if (rematchTarget && (match.id === id || !hasStarted(match.game))) {
      showNotice(invitation, { isBrief: true });
    }
  }

  /** Says that a link is out of date, if the friend has moved again since sending it. */
  private explainIfStale(sent: Match, { game, friendSeat }: Match): void {
    const movesSince = movesOf(game).slice(countMoves(sent.game));
    if (movesSince.some(({ player }) => player === friendSeat)) {
      showNotice(t("link-is-older"), { isBrief: true });
    }
  }

  private askWhichVersion(sent: SentMatch): void {
    const mine = this.context.table.match;
    const versions = { mine, theirs: withVersion(mine, sent) };
    chooseVersion(versions, (version) => {
      this.games.choose(sent, version);
      if (version === "mine") forgetLink();
      focusRoll();
    });
  }

  /** Mentions any win that was never sent, since the friend would wait for ever. */
  private remindOfUnsentWins(): void {
    const unsent = this.games.outbox.unsentResults();
    if (unsent.length === 0) return;
    const message = t("unsent-results", { count: unsent.length });
    offerAction(message, t("show-the-game"), () => saveAndShow(this.context, unsent[0]));
  }

  private send(): void {
    const { match } = this.context.table;
    const fragment = this.games.outbox.linkFor(match);
    const link = linkTo(fragment);
    const message = `${composeChatMessage(match, this.games.outbox.gameBefore(match))} ${link}`;
    void share(message, { id: "turn-link", text: link }, (outcome) => {
      this.games.outbox.noteSent(match, outcome === "shared" ? "sheet" : "hand");
      if (match.id === this.context.table.match.id) this.stayAfterReload(fragment);
      this.panel.draw();
    });
  }

  /** Keeps the sent link in the address, since a phone may reload the page during a chat. */
  private stayAfterReload(fragment: string): void {
    showSentLink(fragment, this.context.table.match.friendSeat);
    this.keepLink();
  }

  private skipPlayback(): void {
    const { table, scenes, playBack } = this.context;
    const { game, mode } = scenes.current();
    const isPlayingBack = mode.playedBy(game.toPlay) === "friend" && game !== table.game;
    if (isPlayingBack && hasStarted(table.game)) playBack([table.game]);
  }
}
