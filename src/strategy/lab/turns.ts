// One turn under a rule for when to stop: what the dice do, and what the mathematics says.

import { BUST_FACE, FACES } from "../../game";
import { sumOf } from "../../lib/numbers";

export interface DiceGame {
  readonly dice: number;
  /** On any die, it loses the turn. */
  readonly losingFace: number;
}

export const DICE_GAMES = {
  pig: { dice: 1, losingFace: BUST_FACE },
  "losing-2": { dice: 1, losingFace: 2 },
  "losing-6": { dice: 1, losingFace: 6 },
  "two-dice": { dice: 2, losingFace: BUST_FACE },
} as const satisfies Record<string, DiceGame>;

/** A turn has one roll at least, and stops at whichever of these it reaches first. */
export interface StopRule {
  readonly holdAt?: number;
  readonly rollTimes?: number;
}

/** How often each whole number came up, or its chance. The number is the index. */
export type Tally = readonly number[];

export type Die = () => number;

/** The points of one roll, or 0 if it loses the turn. */
export function pointsOf({ losingFace }: DiceGame, faces: readonly number[]): number {
  return faces.includes(losingFace) ? 0 : sumOf(faces);
}

/** How many of the turns made each score. */
export function playTurns(game: DiceGame, rule: StopRule, turns: number, die: Die): Tally {
  const tally = Array<number>(highestScore(game, rule) + 1).fill(0);
  for (let turn = 0; turn < turns; turn++) tally[playTurn(game, rule, die)]++;
  return tally;
}

function playTurn({ dice, losingFace }: DiceGame, rule: StopRule, die: Die): number {
  const { holdAt = Infinity, rollTimes = Infinity } = rule;
  let total = 0;
  for (let rolls = 1; ; rolls++) {
    const face = die();
    const otherFace = dice > 1 ? die() : 0;
    if (face === losingFace || otherFace === losingFace) return 0;
    total += face + otherFace;
    if (total >= holdAt || rolls >= rollTimes) return total;
  }
}

/** The chance of each score, by following every total from one roll to the next. */
export function exactTurn(game: DiceGame, rule: StopRule): Tally {
  const { holdAt = Infinity, rollTimes = Infinity } = rule;
  const roll = chancesOfRoll(game);
  const scores = Array<number>(highestScore(game, rule) + 1).fill(0);
  let going = [1];
  for (let rolls = 1; going.some(Boolean); rolls++) {
    const next = scores.map(() => 0);
    going.forEach((chance, total) => {
      if (chance === 0) return;
      scores[0] += chance * roll[0];
      for (let points = 1; points < roll.length; points++) {
        const stops = total + points >= holdAt || rolls >= rollTimes;
        (stops ? scores : next)[total + points] += chance * roll[points];
      }
    });
    going = next;
  }
  return scores;
}

function chancesOfRoll(game: DiceGame): Tally {
  const rolls = everyThrow(game.dice);
  const chances = Array<number>(game.dice * FACES.length + 1).fill(0);
  for (const faces of rolls) chances[pointsOf(game, faces)] += 1 / rolls.length;
  return chances;
}

function highestScore(
  { dice }: DiceGame,
  { holdAt = Infinity, rollTimes = Infinity }: StopRule,
): number {
  const bestRoll = dice * FACES.length;
  const beforeLastRoll = Math.min(Math.ceil(holdAt) - 1, (Math.ceil(rollTimes) - 1) * bestRoll);
  if (!Number.isFinite(beforeLastRoll)) throw new RangeError("A rule needs a number to stop at.");
  return Math.max(beforeLastRoll, 0) + bestRoll;
}

/** Not a number for an empty tally. */
export function meanOf(tally: Tally): number {
  return sumOf(tally.map((count, value) => count * value)) / sumOf(tally);
}

export function addTallies(first: Tally, second: Tally): Tally {
  const length = Math.max(first.length, second.length);
  return Array.from({ length }, (_, value) => (first[value] ?? 0) + (second[value] ?? 0));
}

/** Every way in which so many dice can fall, each as likely as the next. */
export function everyThrow(dice: number): number[][] {
  if (dice === 0) return [[]];
  return everyThrow(dice - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));
}
