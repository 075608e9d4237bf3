// Splits a game into luck and skill. docs/mathematics.md shows why the split is exact.

import type { Choice, Game } from "../game";
import { sumOf } from "../lib/numbers";
import type { Match } from "../match/match";
import { seatsPlayedHere } from "../match/modes";
import { kindOf } from "../match/players";
import { movesOf, type Move } from "../match/replay";
import { betterOf, type Options } from "./chances";
import { calculateOdds, type Odds } from "./odds";
import type { Solution } from "./turn";

export interface ReviewedMove extends Move {
  readonly choice: Choice;
  readonly best: Choice;
  /** The mover's chance to win, before and after the move. */
  readonly chance: { readonly before: number; readonly after: number };
  /** Every seat's chance to win, before and after the move. */
  readonly chances: { readonly before: readonly number[]; readonly after: readonly number[] };
  /** The chance after the best choice, less the chance after the one made. */
  readonly cost: number;
  /** The chance after the throw, less the mean over all throws. A hold has none. */
  readonly luck: number;
}

/** A match with the review of its game. */
export interface Reviewed {
  readonly match: Match;
  readonly moves: readonly ReviewedMove[];
}

export function reviewGame(solution: Solution, game: Game): ReviewedMove[] {
  const moves = movesOf(game);
  const odds = [...moves.map(({ before }) => before), game].map((each) =>
    calculateOdds(solution, each),
  );
  return moves.map((move, index) => compareOdds(move, odds[index], odds[index + 1]));
}

export function reviewMove(solution: Solution, move: Move): ReviewedMove {
  return compareOdds(
    move,
    calculateOdds(solution, move.before),
    calculateOdds(solution, move.after),
  );
}

function compareOdds(move: Move, before: Odds, after: Odds): ReviewedMove {
  const choice = move.outcome === "held" ? "hold" : "roll";
  const options = before.options as Options;
  const best = betterOf(options);
  const chance = { before: options[best].win, after: after.chances[move.player] };
  const luck = choice === "roll" ? chance.after - options.roll.win : 0;
  return {
    ...move,

    choice,
    best,
    chance,
    chances: { before: before.chances, after: after.chances },
    luck,
    cost: costOf(options, choice, best),
  };
}

function costOf(options: Options, choice: Choice, best: Choice): number {
  // Near certainty, rounding can put the better choice a hair below the other.
  return Math.max(options[best].win - options[choice].win, 0);
}

export function totalOf(moves: readonly ReviewedMove[], part: "luck" | "cost"): number {
  return sumOf(moves.map((move) => move[part]));
}

/** A choice that costs less than this is not worth a mention. */
export const TRIFLE = 0.001;

export function worstChoices(moves: readonly ReviewedMove[], count: number): ReviewedMove[] {
  const errors = moves.filter(({ cost }) => cost >= TRIFLE);
  return errors.sort((a, b) => b.cost - a.cost).slice(0, count);
}

/** The worst choice of each person who played on this device, if it cost anything. */
export function ownWorstChoices({ match, moves }: Reviewed): ReviewedMove[] {
  const byPeople = moves.filter(
    ({ player, index }) => kindOf(match.players[player], index) === "human",
  );
  return seatsPlayedHere(match).flatMap((seat) =>
    worstChoices(
      byPeople.filter(({ player }) => player === seat),
      1,
    ),
  );
}

/** Why a game was won. */
type Verdict = "skill" | "luck-and-skill" | "luck" | "luck-despite-choices";

/** A smaller difference in costs counts as choosing equally well. */
const CLEAR_EDGE = 0.03;

export function judgeWin(moves: readonly ReviewedMove[], winner: number): Verdict {
  const won = moves.filter(({ player }) => player === winner);
  const lost = moves.filter(({ player }) => player !== winner);
  // The winner is set against the mean of the others.
  const losers = (moves[0]?.before.scores.length ?? 2) - 1;
  const luckEdge = totalOf(won, "luck") - totalOf(lost, "luck") / losers;
  const skillEdge = totalOf(lost, "cost") / losers - totalOf(won, "cost");
  if (skillEdge > luckEdge) return "skill";
  if (Math.abs(skillEdge) < CLEAR_EDGE) return "luck";
  return skillEdge > 0 ? "luck-and-skill" : "luck-despite-choices";
}

/** 100, less the cost of a player's choices in points of win chance, and never below 0. */
export function accuracyOf(moves: readonly ReviewedMove[], player: number): number {
  const own = moves.filter((move) => move.player === player);
  return Math.max(100 - 100 * totalOf(own, "cost"), 0);
}

/** What a player's choices cost in each of their turns. */
export function turnCostsOf(moves: readonly ReviewedMove[], player: number): number[] {
  const costs: number[] = [];
  moves.forEach((move, index) => {
    if (move.player !== player) return;
    if (moves[index - 1]?.player !== player) costs.push(0);
    costs[costs.length - 1] += move.cost;
  });
  return costs;
}
