// The lab's mathematics beside plain loops over Math.random, in Node.

import { createQuickDie } from "../../src/lib/random";
import { readEntries } from "../../src/strategy/lab";
import { exactTournament } from "../../src/strategy/lab/tournament";
import { DICE_GAMES, playTurns } from "../../src/strategy/lab/turns";
import { interleaved, report, round } from "./report";

const GAMES_A_PAIR = 10_000;
const TURNS = 100_000;
const FORMULAS = Array.from({ length: 30 }, (_, entry) => ({
  base: 16 + (entry % 10),
  step: 6 + 2 * Math.floor(entry / 10),
}));

function timed(work) {
  return () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
}

function plainTurn(limit) {
  let total = 0;
  do {
    const face = 1 + Math.floor(Math.random() * 6);
    if (face === 1) return 0;
    total += face;
  } while (total < limit);
  return total;
}

function plainWinner(pair, starter) {
  const scores = [0, 0];
  for (let mover = starter; ; mover = 1 - mover) {
    const { base, step } = pair[mover];
    const limit = base + Math.round((scores[1 - mover] - scores[mover]) / step);
    scores[mover] += plainTurn(Math.min(limit, 100 - scores[mover]));
    if (scores[mover] >= 100) return mover;
  }
}

function plainTournament() {
  return FORMULAS.map((one, row) =>
    FORMULAS.slice(0, row).map((two) => {
      let wins = 0;
      for (let game = 0; game < GAMES_A_PAIR; game++) wins += plainWinner([two, one], game % 2);
      return wins;
    }),
  );
}

function plainTurns() {
  let sum = 0;
  for (let turn = 0; turn < TURNS; turn++) sum += plainTurn(20);
  return sum;
}

export async function benchLabMathematics() {
  const text = FORMULAS.map(
    ({ base, step }) => `hold at ${base} + round((theirs - mine) / ${step})`,
  ).join("\n");
  const die = createQuickDie();
  const exact = timed(() => exactTournament(readEntries(text).entries));
  const coldMs = exact();
  const [plainMs, exactMs] = await interleaved(3, [timed(plainTournament), exact]);
  report("30 formulas, read and worked out exactly, beside 10,000 games a pair", [
    {
      run: "first",
      "plain ms": round(plainMs),
      "exact ms": round(coldMs),
      "plain ÷ exact": round(plainMs / coldMs),
    },
    {
      run: "later",
      "plain ms": round(plainMs),
      "exact ms": round(exactMs),
      "plain ÷ exact": round(plainMs / exactMs),
    },
  ]);
  const [bareMs, turnsMs] = await interleaved(21, [
    timed(plainTurns),
    timed(() => playTurns(DICE_GAMES.pig, { holdAt: 20 }, TURNS, die)),
  ]);
  report("100,000 turns of holding at 20", [
    { "bare ms": round(bareMs), "lab ms": round(turnsMs), ratio: round(turnsMs / bareMs, 2) },
  ]);
}
