// Positions that are worth asking about: neither a toss-up nor obvious.

import { newGame, TARGETS, type Choice, type Game } from "../game";
import { stirredHashOf } from "../lib/hash";
import { betterOf, optionsAt } from "./chances";
import type { Solution } from "./turn";

export const CALLS_A_DAY = 5;
/** Below this turn total a roll gains points on average, and above it a roll loses them. */
export const EVEN_TOTAL = 20;
const TARGET = TARGETS.usual;
const TURN_TOTALS = { least: 2, count: 44 } as const;
/** What the wrong choice costs, in chance to win. */
const COSTS = { least: 0.005, most: 0.03 } as const;

/** A position in a game for two, to 100, as the player to move sees it. */
export interface QuizPosition {
  readonly own: number;
  readonly other: number;
  readonly turnTotal: number;
}

export interface PositionKind {
  readonly best: Choice;
  fits(position: QuizPosition): boolean;
}

const isSmall = ({ turnTotal }: QuizPosition): boolean => turnTotal < EVEN_TOTAL;
const isLarge = (position: QuizPosition): boolean => !isSmall(position);

/** These kinds are drawn equally often, so a rule that ignores the scores gets half right. */
export const POSITION_KINDS: readonly PositionKind[] = [
  { best: "roll", fits: isSmall },
  { best: "roll", fits: isLarge },
  { best: "hold", fits: isSmall },
  { best: "hold", fits: isLarge },
];

/** Picks a date's five calls. Stored days and shared results rely on them, so they never change. */
export function dailyPositions(solution: Solution, date: string): QuizPosition[] {
  const positions: QuizPosition[] = [];
  for (let draw = 0; positions.length < CALLS_A_DAY; draw++) {
    const position = pickPosition(solution, `calls/${date}/${draw}`, POSITION_KINDS);
    if (!positions.some((other) => isSamePosition(position, other))) positions.push(position);
  }
  return positions;
}

/** The seed picks one of the kinds, and then tries positions until one is of that kind. */
export function pickPosition(
  solution: Solution,
  seed: string,
  kinds: readonly PositionKind[],
): QuizPosition {
  const kind = kinds[stirredHashOf(seed) % kinds.length];
  for (let trial = 0; ; trial++) {
    const position = numberedPosition(stirredHashOf(`${seed}/${trial}`));
    if (!isReachable(position) || !kind.fits(position)) continue;
    const { best, cost } = weighChoices(solution, position);
    if (best === kind.best && cost >= COSTS.least && cost <= COSTS.most) return position;
  }
}

/** The best choice, and what the other one costs. */
export function weighChoices(
  solution: Solution,
  position: QuizPosition,
): { best: Choice; cost: number } {
  const { own, other, turnTotal } = position;
  const options = optionsAt(solution, { need: TARGET - own, otherNeed: TARGET - other, turnTotal });
  return { best: betterOf(options), cost: Math.abs(options.roll.win - options.hold.win) };
}

export function isSamePosition(first: QuizPosition, second: QuizPosition): boolean {
  const { own, other, turnTotal } = first;
  return own === second.own && other === second.other && turnTotal === second.turnTotal;
}

/** Whether a position can occur: no score is 1, and nobody has reached the target yet. */
export function isReachable({ own, other, turnTotal }: QuizPosition): boolean {
  return own !== 1 && other !== 1 && other < TARGET && own + turnTotal < TARGET;
}

export function gameAt({ own, other, turnTotal }: QuizPosition): Game {
  return { ...newGame(), scores: [own, other], turnTotal };
}

/** In a game of any size, the other score is the highest of the others. */
export function quizPositionOf({ scores, toPlay, turnTotal }: Game): QuizPosition {
  const other = Math.max(...scores.filter((_, seat) => seat !== toPlay));
  return { own: scores[toPlay], other, turnTotal };
}

function numberedPosition(number: number): QuizPosition {
  return {
    own: number % TARGET,
    other: Math.floor(number / TARGET) % TARGET,
    turnTotal: TURN_TOTALS.least + (Math.floor(number / TARGET ** 2) % TURN_TOTALS.count),
  };
}
