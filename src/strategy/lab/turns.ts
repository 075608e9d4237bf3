// One turn under a rule for when to stop: what the dice do, and what the mathematics says.

import { BUST_FACE, CLASSIC_RULES, FACES, type Rules, type Throw } from "../../game";
import { everyThrow, oneDieLosingOn, RULE_SETS } from "../../house-rules";
import { sumOf } from "../../lib/numbers";

export interface DiceGame extends Rules {
  /** On any die, it loses the turn. */
  readonly losingFace: number;
}

export const DICE_GAMES = {
  pig: { ...CLASSIC_RULES, losingFace: BUST_FACE },
  "losing-2": { ...oneDieLosingOn(2), losingFace: 2 },
  "losing-6": { ...oneDieLosingOn(6), losingFace: 6 },
  "two-dice": { ...RULE_SETS["two-dice"], losingFace: BUST_FACE },
} as const satisfies Record<string, DiceGame>;

/** A turn has one roll at least, and stops at whichever of these it reaches first. */
export interface StopRule {
  readonly holdAt?: number;
  readonly rollTimes?: number;
}

/** How often each whole number came up, or its chance. The number is the index. */
export type Tally = readonly number[];

export type Die = () => number;

/** The points of one roll, or 0 if it loses the turn. A lone turn has no score to lose. */
export function pointsOf({ effectOf }: DiceGame, faces: Throw): number {
  const effect = effectOf(faces);
  return typeof effect === "number" ? effect : 0;
}

/** How many of the turns made each score. */
export function playTurns(game: DiceGame, rule: StopRule, turns: number, die: Die): Tally {
  const tally = Array<number>(highestScore(game, rule) + 1).fill(0);
  const roll = createRoller(game, die);
  for (let turn = 0; turn < turns; turn++) tally[playTurn(rule, roll)]++;
  return tally;
}

/** Returns a function that throws and gives the points, from a table, since it runs so often. */
function createRoller(game: DiceGame, die: Die): () => number {
  const points = everyThrow(game.dice).map((faces) => pointsOf(game, faces));
  return () => {
    let index = 0;
    for (let thrown = 0; thrown < game.dice; thrown++) index = index * FACES.length + die() - 1;
    return points[index];
  };
}

function playTurn(
  { holdAt = Infinity, rollTimes = Infinity }: StopRule,
  roll: () => number,
): number {
  let total = 0;
  for (let rolls = 1; ; rolls++) {
    const points = roll();
    if (points === 0) return 0;
    total += points;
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

/** The mean of a tally, or NaN if the tally is empty. */
export function meanOf(tally: Tally): number {
  return sumOf(tally.map((count, value) => count * value)) / sumOf(tally);
}

export function addTallies(first: Tally, second: Tally): Tally {
  const length = Math.max(first.length, second.length);
  return Array.from({ length }, (_, value) => (first[value] ?? 0) + (second[value] ?? 0));
}
