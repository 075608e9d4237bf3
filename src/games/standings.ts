// Each name's record over the past games.

import type { Game } from "../game";
import { plainName } from "../plain-name";
import { COMPUTER_NAMES, nameAt } from "../players";
import type { Match } from "../record";
import { turnsOf } from "../replay";
import { accuracyOf } from "../strategy/accuracy";
import { reviewGame, totalOf } from "../strategy/review";
import type { Solution } from "../strategy/turn";
import { sumOf } from "../sum";
import { modeOf } from "../terms";
import { isComparable } from "./comparable";
import { moversOf } from "./credit";

/** One seat in one game. */
export interface Appearance {
  readonly name: string;
  readonly isPerson: boolean;
  readonly match: Match;
  readonly game: Game;
  readonly player: number;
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

/** The mean cost of a person's choices in a game, lately and in as many games before that. */
export interface Trend {
  readonly earlier: number;
  readonly lately: number;
  readonly direction: "better" | "same" | "worse";
}

export const TREND_GAMES = { least: 4, most: 20 } as const;
const NOTICEABLE_CHANGE = 0.01;

/** A seat that changed hands counts for nobody, since neither mover earned the result. */
export function appearancesIn(match: Match): Appearance[] {
  return bestTurns(match.game).flatMap((bestTurn, player) => {
    const [[kind, move], ...others] = moversOf(match, player);
    if (others.length > 0) return [];
    const name = kind === "human" ? personsName(match, player, move) : COMPUTER_NAMES[kind];
    return { name, isPerson: kind === "human", match, game: match.game, player, bestTurn };
  });
}

/** "Player 1" at the other end of a link is not the Player 1 who sits here. */
function personsName(match: Match, player: number, move: number): string {
  const isUnnamedFriend =
    modeOf(match).playedBy(player) === "friend" && !match.players[player].name;
  return isUnnamedFriend ? "Friends by link" : nameAt(match.players, player, move);
}

function bestTurns(game: Game): number[] {
  const best = game.scores.map(() => 0);
  for (const { player, points, outcome } of turnsOf(game)) {
    if (outcome === "held" || outcome === "won") best[player] = Math.max(best[player], points);
  }
  return best;
}

/** Takes appearances newest first, and gives the names with the most games first. */
export function standingsOf(appearances: readonly Appearance[]): Standing[] {
  const byName = new Map<string, Appearance[]>();
  const keyOf = ({ isPerson, name }: Appearance): string => `${isPerson} ${plainName(name)}`;
  const isTaken = (seat: Appearance): boolean =>
    byName.get(keyOf(seat))?.at(-1)?.match === seat.match;

  for (const appearance of appearances) {
    // A second Sam in one game is someone else, and gets a row as "Sam (2)".
    let seat = appearance;
    for (let twin = 2; isTaken(seat); twin++)
      seat = { ...appearance, name: `${appearance.name} (${twin})` };
    const own = byName.get(keyOf(seat)) ?? [];
    own.push(seat);
    byName.set(keyOf(seat), own);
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

function isWin({ game, player }: Appearance): boolean {
  return game.winner === player;
}

/** A person's latest games that accuracy can compare. */
export function comparableGames({ isPerson, appearances }: Standing): Appearance[] {
  const comparable = appearances.filter(({ match }) => isPerson && isComparable(match));
  return comparable.slice(0, TREND_GAMES.most);
}

export function accuracyIn(solution: Solution, { game, player }: Appearance): number {
  return accuracyOf(reviewGame(solution, game), player);
}

// The page doesn't use the rest of this file. It is kept for programs that import it.

/** The games that a trend compares: an even number of the latest, or none if it is too early. */
export function trendGames({ isPerson, appearances }: Standing): Appearance[] {
  const count = Math.min(appearances.length - (appearances.length % 2), TREND_GAMES.most);
  return isPerson && count >= TREND_GAMES.least ? appearances.slice(0, count) : [];
}

export function costIn(solution: Solution, { game, player }: Appearance): number {
  const own = reviewGame(solution, game).filter((move) => move.player === player);
  return totalOf(own, "cost");
}

/** Takes the costs of the trend's games, newest first. */
export function trendOf(costs: readonly number[]): Trend {
  const halves = [costs.slice(0, costs.length / 2), costs.slice(costs.length / 2)];
  const [lately, earlier] = halves.map(meanOf);
  // Costs swing widely from game to game, so a change must pass two standard errors to count.
  const noise = 2 * Math.hypot(...halves.map(standardErrorOf));
  const isClear = Math.abs(lately - earlier) > Math.max(noise, NOTICEABLE_CHANGE);
  if (!isClear) return { earlier, lately, direction: "same" };
  return { earlier, lately, direction: lately < earlier ? "better" : "worse" };
}

function meanOf(values: readonly number[]): number {
  return sumOf(values) / values.length;
}

function standardErrorOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}
