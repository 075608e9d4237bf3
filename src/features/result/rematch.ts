// The classic rematch: a new game for the line-up, which the next seat starts.

import type { App } from "../../kit/app";
import { isTakenOver } from "../../kit/leavers";
import { seatOf } from "../../lineup";
import { colorOf } from "../../players";
import { seatingOf } from "../../replay";

export function startRematch({ table, savedGames }: Pick<App, "table" | "savedGames">): void {
  const { lineup } = table;
  const { players, game } = table.match;
  const fromThisTable = players.filter((each) => lineup.placeOf(each) >= 0 || isTakenOver(each));
  // The game was another table's, brought back by Resume, so that table sits down again.
  if (fromThisTable.length < 2) {
    lineup.set(
      players.map((player, seat) => ({
        ...seatOf(player),
        id: player.personId,
        color: colorOf(players, seat),
      })),
    );
  }
  table.begin(table.nextGame(seatingOf(game).starter + 1));
  // A reload gives the start to the first person, so any other start is saved.
  if (table.game.toPlay !== lineup.nextHumanSeat()) savedGames.save(table.match);
}
