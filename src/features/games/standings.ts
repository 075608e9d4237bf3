// Each name's record over the past games.

import type { Game } from "../../game";
import { numberNamesakes, plainName } from "../../lib/text";
import { moversOf, type Match, type PlayedSeat } from "../../match/match";
import { isComparable, modeOf } from "../../match/modes";
import { COMPUTER_NAMES, nameAt } from "../../match/names";
import { movesOf } from "../../match/replay";
import { accuracyOf, reviewGame } from "../../strategy/review";
import type { Solution } from "../../strategy/turn";

export interface Appearance extends PlayedSeat {
  readonly name: string;
  readonly isPerson: boolean;
  readonly bestTurn: number;
}

export interface Standing {
  readonly name: string;
  readonly isPerson: boolean;
  /** Newest first. */
  readonly appearances: readonly Appearance[];
  readonly wins: number;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  readonly bestTurn: number;
}

/** How many of a person's games the chart of accuracy shows. */
const MOST_CHARTED = 20;

/** A seat that changed hands counts for nobody, since neither mover earned the result. */
export function listAppearances(match: Match): Appearance[] {
  const seats = bestTurns(match.game).flatMap((bestTurn, player) => {
    const [[kind, move], ...others] = moversOf(match, player);
    if (others.length > 0) return [];
    const name = kind === "human" ? personsName(match, player, move) : COMPUTER_NAMES[kind];
    return { name, isPerson: kind === "human", match, player, bestTurn };
  });
  const names = numberNamesakes(seats.map(({ name }) => name));
  return seats.map((seat, index) => ({ ...seat, name: names[index] }));
}

/** "Player 1" at the other end of a link is not the Player 1 who sits here. */
function personsName(match: Match, player: number, move: number): string {
  const isUnnamedFriend =
    modeOf(match).playedBy(player) === "friend" && !match.players[player].name;
  return isUnnamedFriend ? "Friends by link" : nameAt(match.players, player, move);
}

function bestTurns(game: Game): number[] {
  const best = game.scores.map(() => 0);
  for (const { player, points, outcome } of movesOf(game)) {
    if (outcome === "held" || outcome === "won") best[player] = Math.max(best[player], points);
  }
  return best;
}

/** Takes appearances newest first, and returns the names with the most games first. */
export function standingsOf(appearances: readonly Appearance[]): Standing[] {
  const byName = new Map<string, Appearance[]>();
  for (const appearance of appearances) {
    const key = `${appearance.isPerson} ${plainName(appearance.name)}`;
    if (!byName.has(key)) byName.set(key, []);
    byName.get(key)?.push(appearance);
  }
  return [...byName.values()].sort((a, b) => b.length - a.length).map(standingOf);
}

function standingOf(appearances: readonly Appearance[]): Standing {
  const latestLoss = appearances.findIndex((appearance) => !isWin(appearance));
  return {
    name: appearances[0].name,
    isPerson: appearances[0].isPerson,
    appearances,
    wins: appearances.filter(isWin).length,
    streak: latestLoss === -1 ? appearances.length : latestLoss,
    bestTurn: appearances.reduce((best, { bestTurn }) => Math.max(best, bestTurn), 0),
  };
}

function isWin({ match: { game }, player }: Appearance): boolean {
  return game.winner === player;
}

/** A person's latest games that accuracy can compare. */
export function comparableGames({ isPerson, appearances }: Standing): Appearance[] {
  const comparable = appearances.filter(({ match }) => isPerson && isComparable(match));
  return comparable.slice(0, MOST_CHARTED);
}

export function accuracyIn(solution: Solution, { match: { game }, player }: Appearance): number {
  return accuracyOf(reviewGame(solution, game), player);
}
