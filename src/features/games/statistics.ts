// Adds up the finished games: the standings, and each person's accuracy.

import { TARGETS } from "../../game";
import { mapInSlices } from "../../lib/slices";
import type { PlayedSeat } from "../../match/match";
import type { FinishedGame } from "../../storage/finished-games";
import type { Solution } from "../../strategy/turn";
import type { WhenSolved } from "../../views/solver";
import {
  accuracyIn,
  comparableGames,
  listAppearances,
  standingsOf,
  type Standing,
} from "./standings";
import { drawProgress, drawStandings } from "./standings-list";

/** Every game is replayed for this, a slice at a time. */
export async function drawStatistics(
  games: readonly FinishedGame[],
  whenSolved: WhenSolved,
  onTryAgain: (seats: readonly PlayedSeat[]) => void,
): Promise<void> {
  const appearances = await mapInSlices(games, listAppearances);
  const changedHands = games.filter(({ players }, at) => appearances[at].length < players.length);
  drawStandings({
    standings: standingsOf(appearances.flat()),
    uncounted: changedHands.length,
    onPage(shown) {
      if (shown.flatMap(comparableGames).length > 0)
        whenSolved(TARGETS.usual, (solution) => void drawEachProgress(solution, shown));
    },
    onTryAgain,
  });
}

async function drawEachProgress(solution: Solution, standings: readonly Standing[]): Promise<void> {
  for (const standing of standings) {
    const accuracies = await mapInSlices(comparableGames(standing), (seat) =>
      accuracyIn(solution, seat),
    );
    if (accuracies.length > 0) drawProgress(standing, accuracies.reverse());
  }
}
