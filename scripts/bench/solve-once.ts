// Solves one target in a fresh process, as a worker would, and prints what that took.

import { optionsAt } from "../../src/strategy/chances";
import { solveAnyRules } from "../../src/strategy/general-solver";
import { solve } from "../../src/strategy/solver";
import { cellOf } from "../../src/strategy/turn";
import { twoDiceValueIteration, valueIteration } from "../../tests/support/value-iteration";

const [method, target] = [process.argv[2], Number(process.argv[3])];

const METHODS = {
  solver: () => solve(target),
  "value iteration": () => valueIteration(target, 1e-9),
  "two-dice": () => solveAnyRules({ ruleSet: "two-dice", target }),
  "big-pig": () => solveAnyRules({ ruleSet: "big-pig", target }),
  "two-dice value iteration": () => twoDiceValueIteration("two-dice", target, 1e-10),
};

function heldBytes() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

globalThis.gc();
const [bytesBefore, start] = [heldBytes(), performance.now()];
const result = METHODS[method]();
// No collection first, so that garbage counts too.
const figures = { ms: performance.now() - start, bytes: heldBytes() - bytesBefore };

if (method === "solver") {
  const farBehind = { need: target, otherNeed: 50, turnTotal: 0 };
  figures.opening = result.win[cellOf(result, target, target)];
  figures.farBehind = optionsAt(result, farBehind).roll.win;
  figures.farBehindHold = result.firstHold[cellOf(result, target, 50)];
} else {
  figures.opening = result.win?.at(-1) ?? result(0, 0, 0);
}
console.log(JSON.stringify(figures));
