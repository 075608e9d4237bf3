// Every entry against every other, to 100, from both starts: as the dice fall, and exactly.

import { BUST_FACE } from "../../game";
import { bestChoice } from "../chances";
import { createDuel, outcomesOf, planOf, type DuelResult, type Plan } from "../duel";
import { solve } from "../solver";
import { holdAt, type Strategy } from "../strategies";
import { cellOf } from "../turn";
import { needsCell, TARGET, type Entry, type Rule } from "./entries";
import { DICE_GAMES, exactTurn, type Die } from "./turns";

/** How often each entry beats each other one: `shares[row][column]` is the row's. */
export type Shares = number[][];
type OnProgress = (fraction: number) => void;

/** Returns the points of one turn. */
type PlayTurn = (need: number, otherNeed: number, die: Die) => number;

const NEEDS = Array.from({ length: TARGET }, (_, index) => index + 1);
const workOutDuel = createDuel(TARGET);
/** A turn's outcomes depend only on its limit, so one list serves every formula. */
const OUTCOMES_BY_LIMIT = NEEDS.map((limit) => planOf(holdAt(limit))(limit, TARGET));

export function exactTournament(entries: readonly Entry[], onProgress?: OnProgress): Shares {
  return everyPair(
    entries.map(({ rule }) => planFor(rule)),
    chanceToWin,
    onProgress,
  );
}

export function exactDuel(one: Entry, two: Entry): DuelResult {
  return workOutDuel(planFor(one.rule), planFor(two.rule));
}

export function chanceAgainstPerfect({ rule }: Entry): number {
  return chanceToWin(planFor(rule), planFor({ kind: "perfect" }));
}

/** The two of a pair take turns to start. */
export function playTournament(
  entries: readonly Entry[],
  games: number,
  die: Die,
  onProgress?: OnProgress,
): Shares {
  function shareOfGames(one: PlayTurn, two: PlayTurn): number {
    let wins = 0;
    for (let game = 0; game < games; game++) {
      if (game % 2 === 0 ? starterWins(one, two, die) : !starterWins(two, one, die)) wins++;
    }
    return wins / games;
  }
  return everyPair(
    entries.map(({ rule }) => playerOf(rule)),
    shareOfGames,
    onProgress,
  );
}

function everyPair<Player>(
  players: readonly Player[],
  shareOf: (one: Player, two: Player) => number,
  onProgress?: OnProgress,
): Shares {
  const shares = players.map(() => players.map(() => 1 / 2));
  players.forEach((player, row) => {
    for (let column = 0; column < row; column++) {
      shares[row][column] = shareOf(player, players[column]);
      shares[column][row] = 1 - shares[row][column];
    }
    onProgress?.(((row + 1) / players.length) ** 2);
  });
  return shares;
}

function chanceToWin(one: Plan, two: Plan): number {
  const { movingFirst, movingSecond } = workOutDuel(one, two);
  return (movingFirst + movingSecond) / 2;
}

function planFor(rule: Rule): Plan {
  if (rule.kind === "perfect") return perfect().plan;
  if (rule.kind === "hold-at") {
    const { limits } = rule;
    return (need, otherNeed) => OUTCOMES_BY_LIMIT[limits[needsCell(need, otherNeed)] - 1];
  }
  const byNeed = NEEDS.map((need) =>
    exactTurn(DICE_GAMES.pig, { holdAt: need, rollTimes: rule.rollTimes }),
  ).map(outcomesOf);
  return (need) => byNeed[need - 1];
}

let solved: { readonly strategy: Strategy; readonly plan: Plan } | undefined;

/** Solved when it is first wanted. */
function perfect(): NonNullable<typeof solved> {
  if (solved) return solved;
  const solution = solve(TARGET);
  // Below its first hold it always rolls, which spares most of the work.
  const strategy: Strategy = (position) => {
    const firstHold = solution.firstHold[cellOf(solution, position.need, position.otherNeed)];
    return firstHold === 0 || position.turnTotal < firstHold
      ? "roll"
      : bestChoice(solution, position);
  };
  const plan = planOf(strategy);
  const table = NEEDS.flatMap((need) => NEEDS.map((otherNeed) => plan(need, otherNeed)));
  return (solved = { strategy, plan: (need, otherNeed) => table[needsCell(need, otherNeed)] });
}

function playerOf(rule: Rule): PlayTurn {
  const holds = holdsBy(rule);
  return (need, otherNeed, die) => {
    for (let turnTotal = 0, rolls = 1; ; rolls++) {
      const face = die();
      if (face === BUST_FACE) return 0;
      turnTotal += face;
      if (turnTotal >= need || holds(need, otherNeed, turnTotal, rolls)) return turnTotal;
    }
  };
}

function holdsBy(
  rule: Rule,
): (need: number, otherNeed: number, turnTotal: number, rolls: number) => boolean {
  if (rule.kind === "roll-times") {
    return (_need, _otherNeed, _turnTotal, rolls) => rolls >= rule.rollTimes;
  }
  if (rule.kind === "hold-at") {
    return (need, otherNeed, turnTotal) => turnTotal >= rule.limits[needsCell(need, otherNeed)];
  }
  const { strategy } = perfect();
  return (need, otherNeed, turnTotal) => strategy({ need, otherNeed, turnTotal }) === "hold";
}

function starterWins(starter: PlayTurn, other: PlayTurn, die: Die): boolean {
  for (let need: number = TARGET, otherNeed: number = TARGET; ;) {
    need -= starter(need, otherNeed, die);
    if (need <= 0) return true;
    otherNeed -= other(otherNeed, need, die);
    if (otherNeed <= 0) return false;
  }
}
