// The classic rematch: a new game for the line-up, which the next seat starts.

import { colorOf, isTakenOver, seatOf } from "../../match/players";
import type { Context } from "../context";

export function startRematch({ table, data }: Context): void {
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
  table.startGame(table.nextGame(game.starter + 1));
  // A reload gives the start to the first person, so any other start is saved.
  if (table.game.toPlay !== lineup.nextHumanSeat()) data.unfinishedGames.save(table.match);
}
