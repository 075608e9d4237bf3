// Positions that are worth asking about: neither a toss-up nor obvious.

import { newGame, TARGETS, type Choice, type Game } from "../game";
import { CALLS_A_DAY } from "../games/day";
import { stirredHashOf } from "../hash";
import { betterOf, optionsAt } from "./chances";
import type { Solution } from "./turn";

/** Below this turn total a roll gains points on average, and above it a roll loses them. */
export const EVEN_TOTAL = 20;
const TARGET = TARGETS.usual;
const TURN_TOTALS = { least: 2, count: 44 } as const;
/** What the wrong choice costs, in chance to win. */
const COSTS = { least: 0.005, most: 0.03 } as const;

/** A position in a game for two, to 100, as the player to move sees it. */
export interface Call {
  readonly own: number;
  readonly other: number;
  readonly turnTotal: number;
}

export interface CallKind {
  readonly best: Choice;
  fits(call: Call): boolean;
}

const isSmall = ({ turnTotal }: Call): boolean => turnTotal < EVEN_TOTAL;
const isLarge = (call: Call): boolean => !isSmall(call);

/** With these drawn equally often, no rule that ignores the scores gets more than about half right. */
export const CALL_KINDS: readonly CallKind[] = [
  { best: "roll", fits: isSmall },
  { best: "roll", fits: isLarge },
  { best: "hold", fits: isSmall },
  { best: "hold", fits: isLarge },
];

/** The same for everyone. Stored days and shared results rely on it, so it can never change. */
export function callsOn(solution: Solution, date: string): Call[] {
  const calls: Call[] = [];
  for (let draw = 0; calls.length < CALLS_A_DAY; draw++) {
    const call = drawCall(solution, `calls/${date}/${draw}`, CALL_KINDS);
    if (!calls.some((other) => isSameCall(call, other))) calls.push(call);
  }
  return calls;
}

/** The seed picks one of the kinds, and then tries positions until one is of that kind. */
export function drawCall(solution: Solution, seed: string, kinds: readonly CallKind[]): Call {
  const kind = kinds[stirredHashOf(seed) % kinds.length];
  for (let trial = 0; ; trial++) {
    const call = callNumbered(stirredHashOf(`${seed}/${trial}`));
    if (!isReachable(call) || !kind.fits(call)) continue;
    const { best, cost } = weigh(solution, call);
    if (best === kind.best && cost >= COSTS.least && cost <= COSTS.most) return call;
  }
}

/** The best choice, and what the other one costs. */
export function weigh(solution: Solution, call: Call): { best: Choice; cost: number } {
  const { own, other, turnTotal } = call;
  const options = optionsAt(solution, { need: TARGET - own, otherNeed: TARGET - other, turnTotal });
  return { best: betterOf(options), cost: Math.abs(options.roll.win - options.hold.win) };
}

export function isSameCall(first: Call, second: Call): boolean {
  const { own, other, turnTotal } = first;
  return own === second.own && other === second.other && turnTotal === second.turnTotal;
}

/** No roll scores 1, and a turn total that reaches the target has won already. */
export function isReachable({ own, other, turnTotal }: Call): boolean {
  return own !== 1 && other !== 1 && other < TARGET && own + turnTotal < TARGET;
}

export function gameAt({ own, other, turnTotal }: Call): Game {
  return { ...newGame(), scores: [own, other], turnTotal };
}

/** In a game of any size, the other score is the highest of the others. */
export function callIn({ scores, toPlay, turnTotal }: Game): Call {
  const other = Math.max(...scores.filter((_, seat) => seat !== toPlay));
  return { own: scores[toPlay], other, turnTotal };
}

function callNumbered(number: number): Call {
  return {
    own: number % TARGET,
    other: Math.floor(number / TARGET) % TARGET,
    turnTotal: TURN_TOTALS.least + (Math.floor(number / TARGET ** 2) % TURN_TOTALS.count),
  };
}
