// Opens a friend's link, plays their turn back, and sends the answer.

import { hasStarted, type Game } from "../../game";
import { readKeptGame } from "../../games/past-game";
import { formatTurn, lastTurnOf, parseTurn } from "../../games/turn-link";
import type { App } from "../../kit/app";
import { forgetLink, LINK_FAULTS, linkTo, makeWayForLink, send } from "../../kit/links";
import { showNews, withdrawNews } from "../../kit/news";
import type { Match } from "../../record";
import { byId } from "../../views/dom";
import { showNotice } from "../../views/notice";
import { UNSENT_KEY } from ".";
import { createLetterbox } from "./letterbox";
import { ARRIVALS, introductionTo, messageFor } from "./messages";
import { Post } from "./post";

export function start(app: App): ByLink {
  return new ByLink(app);
}

class ByLink {
  private readonly post: Post;
  /** The game as it stood when it first came here. Until the next move, the tray says what it is. */
  private introduced?: Match;
  private sent?: Game;
  private readonly drawLetterbox = createLetterbox(() => this.sendOff());

  constructor(private readonly app: App) {
    const { table, scenes, store } = app;
    this.post = new Post(app);

    scenes.subscribe(() => this.draw());
    table.subscribe((change) => {
      if (table.match.remote === undefined || change !== "move") return;
      withdrawNews();
      if (table.won) store.write(UNSENT_KEY, table.won.id);
    });
    byId("game").addEventListener("click", () => this.skipPlayback());
    document.addEventListener("keydown", () => this.skipPlayback());
    this.remind();
  }

  begin(): void {
    withdrawNews();
    this.post.begin();
  }

  rematch(): void {
    withdrawNews();
    this.post.rematch();
  }

  open(fragment: string): void {
    const { value: sent, fault } = parseTurn(fragment);
    makeWayForLink();
    forgetLink();
    if (fault) return showNews(LINK_FAULTS[fault]);

    const { kind, match } = this.post.deliver(sent);
    if (kind === "first") this.introduced = match;
    if (kind === "first" || kind === "reply" || kind === "same")
      this.app.playBack(lastTurnOf(match.game));
    else showNews(ARRIVALS[kind]);
  }

  /** A win that was never sent would leave the friend waiting for ever. */
  private remind(): void {
    const { store, table } = this.app;
    const won = readKeptGame(store, store.read(UNSENT_KEY) ?? "");
    if (won)
      showNotice("Your friend hasn't been told that you won.", {
        "Show the game": () => table.take(won),
      });
  }

  private draw(): void {
    const { table, scenes } = this.app;
    const isNew = this.introduced?.game === table.game && !table.won;
    const introduction = isNew ? introductionTo(table.match) : "";
    this.drawLetterbox(scenes.current(), { introduction, isSent: this.sent === table.game });
  }

  private async sendOff(): Promise<void> {
    const { table, store } = this.app;
    const match = table.won ?? table.match;
    const link = linkTo(formatTurn(match));
    const isSent = await send(`${messageFor(match)} ${link}`, { id: "turn-link", text: link });
    if (!isSent) return;
    if (store.read(UNSENT_KEY) === match.id) store.remove(UNSENT_KEY);
    this.sent = match.game;
    this.draw();
  }

  private skipPlayback(): void {
    const { table, scenes, playBack } = this.app;
    const { game, remote } = scenes.current();
    if (game.toPlay === remote && game !== table.game && hasStarted(table.game))
      playBack([table.game]);
  }
}
