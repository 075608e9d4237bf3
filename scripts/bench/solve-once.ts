// Solves one target in a fresh process, as a worker would, and prints what that took.

import { optionsAt } from "../../src/strategy/chances";
import { solve } from "../../src/strategy/solver";
import { cellOf } from "../../src/strategy/turn";
import { valueIteration } from "../../tests/support/value-iteration";

const [method, target] = [process.argv[2], Number(process.argv[3])];

function heldBytes() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

globalThis.gc();
const [bytesBefore, start] = [heldBytes(), performance.now()];
const result = method === "solver" ? solve(target) : valueIteration(target, 1e-9);
// No collection first, so that garbage counts too.
const figures = { ms: performance.now() - start, bytes: heldBytes() - bytesBefore };

if (method === "solver") {
  const farBehind = { need: target, otherNeed: 50, turnTotal: 0 };
  figures.opening = result.win[cellOf(result, target, target)];
  figures.farBehind = optionsAt(result, farBehind).roll.win;
  figures.farBehindHold = result.firstHold[cellOf(result, target, 50)];
} else {
  figures.opening = result(0, 0, 0);
}
console.log(JSON.stringify(figures));
