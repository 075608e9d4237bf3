// Finds the one kind of wrong choice that costs a player most.

import type { Choice } from "../game";
import { sumOf } from "../lib/numbers";
import { EVEN_TOTAL, type PositionKind, type QuizPosition } from "./quiz-positions";

/** The fewest games or days, and errors, that count as a habit. */
const ENOUGH = { occasions: 3, errors: 5 } as const;
/** Holding at 25 is sound, so only someone who often rolls on from 25 is said to hold late. */
const HIGH_TOTAL = 25;
/** The most that one error counts for, so that a single disaster isn't taken for a habit. */
const MOST_COST = 0.03;
/** From this score on, a player may well finish in one turn. */
export const END_RACE = 71;

export type HabitName = "early" | "late" | "behind" | "end-race" | "ahead";

export interface Habit {
  readonly name: HabitName;
  /** The choice that is made too often. */
  readonly choice: Choice;
  /** Whether it takes a look at the scores to get it right. */
  readonly needsScores: boolean;
  fits(position: QuizPosition): boolean;
}

interface WrongChoice {
  readonly position: QuizPosition;
  readonly choice: Choice;
  readonly cost: number;
  /** The game, or the day of calls, in which it was made. */
  readonly occasion: string;
}

/** A wrong choice belongs to the first habit that it fits. */
export const HABITS: readonly Habit[] = [
  { name: "early", choice: "hold", needsScores: false, fits: (at) => at.turnTotal < EVEN_TOTAL },
  { name: "late", choice: "roll", needsScores: false, fits: (at) => at.turnTotal >= EVEN_TOTAL },
  { name: "behind", choice: "hold", needsScores: true, fits: isBehindWithPlenty },
  { name: "end-race", choice: "hold", needsScores: true, fits: isNearTheEndWithPlenty },
  { name: "ahead", choice: "roll", needsScores: true, fits: isAheadWithLittle },
];

/** Finds the costliest habit. Those that come of ignoring the scores are weighed together. */
export function costliestHabit(errors: readonly WrongChoice[]): Habit | undefined {
  const candidates = HABITS.filter(({ name }) => name !== "late" || oftenRollsHigh(errors));
  const errorsIn = (habits: readonly Habit[]): WrongChoice[] =>
    errors.filter((error) => habits.some((habit) => habit === habitOf(error, candidates)));
  const costOf = (habits: readonly Habit[]): number =>
    sumOf(errorsIn(habits).map(({ cost }) => Math.min(cost, MOST_COST)));

  const causes = [
    ...candidates.filter(({ needsScores }) => !needsScores).map((habit) => [habit]),
    candidates.filter(({ needsScores }) => needsScores),
  ];
  const [cause] = causes.sort((a, b) => costOf(b) - costOf(a));
  const [habit] = cause.sort((a, b) => costOf([b]) - costOf([a]));
  return isEnough(errorsIn(cause)) ? habit : undefined;
}

/** One position in three goes the other way, so that the answer can't be given without looking. */
export function kindsToPractise({ choice, fits }: Habit): PositionKind[] {
  const cure = choice === "hold" ? "roll" : "hold";
  return ([cure, cure, choice] as const).map((best) => ({ best, fits }));
}

function habitOf({ position, choice }: WrongChoice, habits: readonly Habit[]): Habit | undefined {
  return habits.find((habit) => habit.choice === choice && habit.fits(position));
}

function oftenRollsHigh(errors: readonly WrongChoice[]): boolean {
  return isEnough(
    errors.filter(({ choice, position }) => choice === "roll" && position.turnTotal >= HIGH_TOTAL),
  );
}

function isEnough(errors: readonly WrongChoice[]): boolean {
  const occasions = new Set(errors.map(({ occasion }) => occasion));
  return errors.length >= ENOUGH.errors && occasions.size >= ENOUGH.occasions;
}

function isBehindWithPlenty({ own, other, turnTotal }: QuizPosition): boolean {
  return turnTotal >= EVEN_TOTAL && own < other;
}

function isNearTheEndWithPlenty({ own, other, turnTotal }: QuizPosition): boolean {
  return turnTotal >= EVEN_TOTAL && Math.max(own + turnTotal, other) >= END_RACE;
}

function isAheadWithLittle({ own, other, turnTotal }: QuizPosition): boolean {
  return turnTotal < HIGH_TOTAL && own > other;
}
