// Opens a friend's link, plays their turn back, and sends the answer.

import { hasStarted, isOver } from "../../game";
import { lastTurnOf, parseTurn, withVersion, type SentMatch } from "../../games/turn-link";
import type { App } from "../../kit/app";
import { forgetLink, showLink } from "../../kit/back-button";
import { createLinkKeeper, LINK_FAULTS, linkTo, makeWayForLink, refuseLink } from "../../kit/links";
import { share } from "../../kit/share";
import type { Match } from "../../record";
import { movesOf } from "../../replay";
import { focusRoll } from "../../views/buttons";
import { showNotice } from "../../views/notice";
import type { Scene } from "../../views/scene";
import { LinkGames, ownSeatIn, type LinkGamesNeeds } from "./link-games";
import { friendsName, messageFor, OLDER_LINK, sendLabel, statusOf } from "./messages";
import { createNextStep, type NextStepState } from "./next-step";

type Needs = LinkGamesNeeds & Pick<App, "lazy" | "scenes" | "playBack" | "rematches" | "services">;

export function start(app: Needs): ByLink {
  return new ByLink(app, new LinkGames(app));
}

class ByLink {
  private readonly keepLink: () => void;
  /** The field for a name stays until the next move, so that typing in it moves no button. */
  private askedNameAt?: string;
  private readonly drawNextStep = createNextStep({
    onSend: () => this.send(),
    onSwap: () => this.games.swapSeats(),
    onRename: (name) => this.app.table.rename(ownSeatIn(this.app.table.match), name),
  });

  constructor(
    private readonly app: Needs,
    private readonly games: LinkGames,
  ) {
    const { table, scenes, rematches, services } = app;
    const rematch = { label: "Play again", start: () => games.rematch() };
    this.keepLink = createLinkKeeper(table);
    rematches.push(({ remote }) => (remote === undefined ? undefined : rematch));
    services.isUnsent = (match) => games.isUnsent(match);
    table.subscribe((change) => change === "move" && games.noteMove(table.match));
    scenes.subscribe(() => this.draw());
    for (const press of ["click", "keydown"])
      document.addEventListener(press, () => this.skipPlayback());
    this.remindOfUnsentWins();
  }

  open(fragment: string): void {
    const { value: sent, fault } = parseTurn(fragment);
    makeWayForLink();
    if (fault) return refuseLink(LINK_FAULTS[fault]);

    const { kind, match } = this.games.receive(sent);
    this.keepLink();
    if (!match) return this.askWhichVersion(sent);
    if (kind === "older") return this.explainIfStale(sent, match);
    if (match.remote === sent.remote) this.showFriendsTurn(sent, match);
  }

  /** The board may have gone on to the rematch that the link brought. */
  private showFriendsTurn({ id, rematchTarget }: SentMatch, match: Match): void {
    const invitation = `${friendsName(match, "Your friend")} wants to play again. You start.`;
    if (match.id === id) this.app.playBack(lastTurnOf(match.game));
    if (rematchTarget && (match.id === id || !hasStarted(match.game)))
      showNotice(invitation, { isBrief: true });
  }

  /** A reload opens the friend's last link again, and that is nothing to remark on. */
  private explainIfStale(sent: Match, { game, remote }: Match): void {
    const movesSince = movesOf(game).slice(sent.game.moves.length);
    if (movesSince.some(({ player }) => player === remote))
      showNotice(OLDER_LINK, { isBrief: true });
  }

  private askWhichVersion(sent: SentMatch): void {
    const mine = this.app.table.match;
    const versions = { mine, theirs: withVersion(mine, sent) };
    this.app
      .lazy(() => import("./choice"))
      .onPress((ask) =>
        ask(versions, (version) => {
          this.games.choose(sent, version);
          if (version === "mine") forgetLink();
          focusRoll();
        }),
      );
  }

  /** A win that was never sent would leave the friend waiting for ever. */
  private remindOfUnsentWins(): void {
    const unsent = this.games.unsentResults();
    if (unsent.length === 0) return;
    const actions = { "Show the game": () => this.games.putOnBoard(unsent[0]) };
    const message =
      unsent.length === 1
        ? "Your friend hasn't been told that you won."
        : `You have ${unsent.length} results to send. Ways to play lists them.`;
    showNotice(message, { actions, isBrief: true });
  }

  private draw(): void {
    const { table, scenes } = this.app;
    const scene = scenes.current();
    const isSettled = scene.game === table.game && table.match.remote !== undefined;
    this.drawNextStep(isSettled ? this.stateOf(table.match, scene) : null);
  }

  private stateOf(match: Match, { phase }: Scene): NextStepState {
    const step = this.games.nextStep(match);
    const maySwap = this.games.maySwapSeats(match);
    const hasWon = match.game.winner === ownSeatIn(match);
    const maySend = phase === "waiting" || (phase === "over" && (hasWon || step === "send"));
    return {
      status: statusOf(match, step, maySwap),
      sendLabel: maySend ? sendLabel(match, step) : "",
      isSent: step !== "send",
      swapLabel: maySwap ? `I am ${friendsName(match, "the other player")}` : "",
      name: this.nameToAskFor(match, step === "send" && maySend),
      isOver: phase === "over",
    };
  }

  /** Someone with no name is asked as their turn begins, and again before they send it. */
  private nameToAskFor(match: Match, isAboutToSend: boolean): string | undefined {
    const { id, players, game, remote } = match;
    const { name } = players[ownSeatIn(match)];
    const moment = `${id} ${remote} ${game.moves}`;
    const isTurnBeginning = game.toPlay !== remote && game.turnTotal === 0 && !isOver(game);
    if (name === "" && (isTurnBeginning || isAboutToSend)) this.askedNameAt = moment;
    return this.askedNameAt === moment ? name : undefined;
  }

  private send(): void {
    const { match } = this.app.table;
    const fragment = this.games.linkFor(match);
    const link = linkTo(fragment);
    const message = `${messageFor(match, this.games.gameBefore(match))} ${link}`;
    void share(message, { id: "turn-link", text: link }, () => {
      this.games.noteSent(match);
      if (match.id === this.app.table.match.id) this.stayAfterReload(fragment);
      this.draw();
    });
  }

  /** A phone may reload the page while the player is away in a chat. */
  private stayAfterReload(fragment: string): void {
    if (location.hash) return;
    showLink(fragment);
    this.keepLink();
  }

  private skipPlayback(): void {
    const { table, scenes, playBack } = this.app;
    const { game, mode } = scenes.current();
    const isPlayingBack = mode.playedBy(game.toPlay) === "friend" && game !== table.game;
    if (isPlayingBack && hasStarted(table.game)) playBack([table.game]);
  }
}
