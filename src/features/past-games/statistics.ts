// Adds up the finished games: the standings, and each person's accuracy.

import { TARGETS } from "../../game";
import type { PastGame } from "../../games/past-game";
import { accuracyIn, appearancesIn, comparableGames, standingsOf } from "../../games/standings";
import type { Standing } from "../../games/standings";
import type { Services } from "../../kit/app";
import type { WhenSolved } from "../../kit/solver";
import { mapInSlices } from "../../platform/slices";
import type { Solution } from "../../strategy/turn";
import { drawProgress, drawStandings } from "./standings-list";

/** Every game is replayed for this, a slice at a time. */
export async function drawStatistics(
  games: readonly PastGame[],
  whenSolved: WhenSolved,
  { tryAgain }: Services,
): Promise<void> {
  const appearances = await mapInSlices(games, appearancesIn);
  const changedHands = games.filter(({ players }, at) => appearances[at].length < players.length);
  drawStandings({
    standings: standingsOf(appearances.flat()),
    uncounted: changedHands.length,
    onPage(shown) {
      if (shown.flatMap(comparableGames).length > 0)
        whenSolved(TARGETS.usual, (solution) => void drawEachProgress(solution, shown));
    },
    onTryAgain: tryAgain && ((person) => tryAgain({ person })),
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
