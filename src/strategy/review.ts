// Splits a game into luck and skill. docs/mathematics.md shows why the split is exact.

import type { Choice, Game } from "../game";
import type { Match } from "../record";
import { lastOutcome, stepsOf, type Step } from "../replay";
import { sumOf } from "../sum";
import { betterOf, type Options } from "./chances";
import { oddsIn, type Odds } from "./odds";
import type { Solution } from "./turn";

export interface ReviewedMove extends Step {
  readonly index: number;
  readonly player: number;
  readonly choice: Choice;
  readonly best: Choice;
  /** The mover's chance to win, before and after the move. */
  readonly chance: { readonly before: number; readonly after: number };
  /** The same for every seat. */
  readonly chances: { readonly before: readonly number[]; readonly after: readonly number[] };
  /** The chance after the best choice, less the chance after the one made. */
  readonly cost: number;
  /** The chance after the face, less the mean over all six. A hold has none. */
  readonly luck: number;
}

/** A match with the review of its game. */
export interface Reviewed {
  readonly match: Match;
  readonly moves: readonly ReviewedMove[];
}

export function reviewGame(solution: Solution, game: Game): ReviewedMove[] {
  const steps = stepsOf(game);
  const odds = [...steps.map(({ before }) => before), game].map((each) => oddsIn(solution, each));
  return steps.map((step, index) => reviewMove(step, index, odds[index], odds[index + 1]));
}

export function reviewStep(solution: Solution, step: Step): ReviewedMove {
  const { before, after } = step;
  return reviewMove(step, before.moves.length, oddsIn(solution, before), oddsIn(solution, after));
}

function reviewMove(step: Step, index: number, before: Odds, after: Odds): ReviewedMove {
  const player = step.before.toPlay;
  const choice = lastOutcome(step.after) === "held" ? "hold" : "roll";
  const options = before.options as Options;
  const best = betterOf(options);
  const chance = { before: options[best].win, after: after.chances[player] };
  const luck = choice === "roll" ? chance.after - options.roll.win : 0;
  return {
    ...step,
    index,
    player,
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

/** The moves that changed the chances most, in the order played. */
export function turningPoints(moves: readonly ReviewedMove[], count: number): ReviewedMove[] {
  const swing = ({ chance }: ReviewedMove): number => Math.abs(chance.after - chance.before);
  const largest = [...moves].sort((a, b) => swing(b) - swing(a)).slice(0, count);
  return largest.sort((a, b) => a.index - b.index);
}

export function worstChoices(moves: readonly ReviewedMove[], count: number): ReviewedMove[] {
  const errors = moves.filter(({ choice, best }) => choice !== best);
  return errors.sort((a, b) => b.cost - a.cost).slice(0, count);
}

/** Why a game was won. */
export type Verdict = "skill" | "luck-and-skill" | "luck" | "luck-despite-choices";

/** A smaller difference in costs counts as choosing equally well. */
const CLEAR_EDGE = 0.03;

export function verdictOf(moves: readonly ReviewedMove[], winner: number): Verdict {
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
