// Adds up the finished games: the standings, and each person's accuracy.

import { CLASSIC_CONFIG } from "../../house-rules";
import { mapInSlices } from "../../lib/slices";
import { hasChangedHands, type Match } from "../../match/match";
import { countStandings, type Standing } from "../../match/standings";
import type { FinishedGame } from "../../storage/finished-games";
import type { Solution } from "../../strategy/turn";
import type { WhenSolved } from "../../views/solver";
import { comparableGames, findBestTurn, measureAccuracy } from "./standings";
import {
  drawProgress,
  drawStandings,
  type ListedStanding,
  type StandingHandlers,
} from "./standings-list";

export async function drawStatistics(
  games: readonly FinishedGame[],
  whenSolved: WhenSolved,
  handlers: StandingHandlers,
): Promise<void> {
  const changedHands = await mapInSlices(games, hasSeatThatChangedHands);
  const standings = countStandings(games).sort((a, b) => b.seats.length - a.seats.length);
  drawStandings({
    ...handlers,
    standings: await addBestTurns(standings),
    uncounted: changedHands.filter(Boolean).length,
    onPage(shown) {
      if (shown.flatMap(comparableGames).length > 0) {
        whenSolved(CLASSIC_CONFIG, (solution) => void drawEachProgress(solution, shown));
      }
    },
  });
}

function hasSeatThatChangedHands(match: Match): boolean {
  return match.players.some((_, player) => hasChangedHands(match, player));
}

/** Finds each person's best turn. That replays every game, so it is done in slices. */
async function addBestTurns(standings: readonly Standing[]): Promise<ListedStanding[]> {
  const listed = standings.map((standing) => ({ ...standing, bestTurn: 0 }));
  const seats = listed.flatMap((standing) => standing.seats.map((seat) => ({ standing, seat })));
  await mapInSlices(seats, ({ standing, seat }) => {
    standing.bestTurn = Math.max(standing.bestTurn, findBestTurn(seat));
  });
  return listed;
}

async function drawEachProgress(solution: Solution, standings: readonly Standing[]): Promise<void> {
  for (const standing of standings) {
    const accuracies = await mapInSlices(comparableGames(standing), (seat) =>
      measureAccuracy(solution, seat),
    );
    if (accuracies.length > 0) drawProgress(standing, accuracies.reverse());
  }
}
