// Starts games by link, and matches each link that arrives to the game that it belongs to.

import { isOver, newGame } from "../../game";
import { readKeptGame } from "../../games/past-game";
import { receive, type Arrival } from "../../games/turn-link";
import type { App } from "../../kit/app";
import { playerIn } from "../../lineup";
import type { Match } from "../../record";

export type LinkGamesNeeds = Pick<App, "table" | "store" | "savedGames" | "keepFinished" | "newId">;

export class LinkGames {
  constructor(private readonly app: LinkGamesNeeds) {}

  /** The person here has the first seat and the first turn. */
  begin(): void {
    const { table, newId } = this.app;
    const players = [table.lineup.ownName(), ""].map((name) => playerIn({ name, kind: "human" }));
    table.take({ id: newId(), players, game: newGame(table.nextTarget), remote: 1 });
  }

  /** The same seats, and the friend starts. */
  rematch(): void {
    const { table, newId } = this.app;
    const { players, game, remote = 1 } = table.match;
    table.take({
      id: newId(),
      players,
      remote,
      game: newGame(game.target, { players: 2, starter: remote }),
    });
  }

  /** Puts the link's game on the board, saved, unless it can't be trusted. */
  receive(sent: Match): Arrival {
    const { table, store, savedGames, keepFinished } = this.app;
    const stored = savedGames.latest(sent) ?? readKeptGame(store, sent.id);
    const arrival = receive(stored ? sent : this.withOwnName(sent), stored);
    const { match } = arrival;
    if (!match) return arrival;
    if (isOver(match.game)) keepFinished(match);
    savedGames.save(match);
    table.take(match);
    return arrival;
  }

  /** A newcomer to a game sits down under the name that they use here. */
  private withOwnName(sent: Match): Match {
    if (isOver(sent.game)) return sent;
    const players = sent.players.map((player, seat) =>
      seat === sent.remote || player.name
        ? player
        : { ...player, name: this.app.table.lineup.ownName() },
    );
    return { ...sent, players };
  }
}
