// Opens a friend's link, plays their turn back, and sends the answer.

import { hasStarted, type Game } from "../../game";
import { readKeptGame } from "../../games/past-game";
import { formatTurn, lastTurnOf, parseTurn } from "../../games/turn-link";
import type { App } from "../../kit/app";
import { forgetLink } from "../../kit/back-button";
import { LINK_FAULTS, linkTo, makeWayForLink, share } from "../../kit/links";
import { DAMAGED } from "../../parsing";
import { isMatchId, type Match } from "../../record";
import type { Format } from "../../storage/store";
import { showNotice } from "../../views/notice";
import { UNSENT_KEY } from ".";
import { LinkGames, type LinkGamesNeeds } from "./link-games";
import { introductionTo, LINK_NOTICES, messageFor } from "./messages";
import { createSendButton } from "./send-button";

type Needs = LinkGamesNeeds & Pick<App, "scenes" | "playBack" | "rematches" | "slotFor">;

const UNSENT_ID: Format<string> = {
  key: UNSENT_KEY,
  empty: "",
  format: (id) => id,
  parse: (id) => (isMatchId(id) ? { value: id } : DAMAGED),
};

export function start(app: Needs): ByLink {
  return new ByLink(app);
}

class ByLink {
  private readonly games: LinkGames;
  /** The game as it stood when it first came here. Until the next move, the tray says what it is. */
  private introduced?: Match;
  private sent?: Game;
  private readonly drawSendButton = createSendButton(() => this.send());

  constructor(private readonly app: Needs) {
    const { table, scenes, store } = app;
    this.games = new LinkGames(app);

    const rematch = { label: "Play again", start: () => this.games.rematch() };
    app.rematches.push(({ remote }) => (remote === undefined ? undefined : rematch));
    scenes.subscribe(() => this.draw());
    table.subscribe((change) => {
      const isWonHere = change === "move" && table.won?.remote !== undefined;
      if (isWonHere) store.write(UNSENT_KEY, table.match.id);
    });
    for (const press of ["click", "keydown"])
      document.addEventListener(press, () => this.skipPlayback());
    this.remindOfUnsentWin();
  }

  begin(): void {
    this.games.begin();
  }

  open(fragment: string): void {
    const { value: sent, fault } = parseTurn(fragment);
    makeWayForLink();
    forgetLink();
    if (fault) return showNotice(LINK_FAULTS[fault], { isBrief: true });

    const { kind, match } = this.games.receive(sent);
    if (kind === "first") this.introduced = match;
    if (kind === "first" || kind === "reply" || kind === "same")
      this.app.playBack(lastTurnOf(match.game));
    else showNotice(LINK_NOTICES[kind], { isBrief: true });
  }

  /** A win that was never sent would leave the friend waiting for ever. */
  private remindOfUnsentWin(): void {
    const { store, slotFor, table } = this.app;
    const won = readKeptGame(store, slotFor(UNSENT_ID).read());
    if (!won) return;
    const actions = { "Show the game": () => table.take(won) };
    showNotice("Your friend hasn't been told that you won.", { actions });
  }

  private draw(): void {
    const { table, scenes } = this.app;
    const isNew = this.introduced?.game === table.game && !table.won;
    const introduction = isNew ? introductionTo(table.match) : "";
    this.drawSendButton(scenes.current(), { introduction, isSent: this.sent === table.game });
  }

  private async send(): Promise<void> {
    const { table, store } = this.app;
    const match = table.won ?? table.match;
    const link = linkTo(formatTurn(match));
    const isSent = await share(`${messageFor(match)} ${link}`, { id: "turn-link", text: link });
    if (!isSent) return;
    if (store.read(UNSENT_KEY) === match.id) store.remove(UNSENT_KEY);
    this.sent = match.game;
    this.draw();
  }

  private skipPlayback(): void {
    const { table, scenes, playBack } = this.app;
    const { game, mode } = scenes.current();
    const isPlayingBack = mode.playedBy(game.toPlay) === "friend" && game !== table.game;
    if (isPlayingBack && hasStarted(table.game)) playBack([table.game]);
  }
}
