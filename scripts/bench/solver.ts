import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { median, report, round } from "./report";

function measure(method, target, runs) {
  const args = ["--expose-gc", "--import=tsx", "scripts/bench/solve-once.ts", method, target];
  const results = Array.from({ length: runs }, () =>
    JSON.parse(execFileSync(process.execPath, args)),
  );
  const bytes = Math.max(...results.map((result) => result.bytes));
  return { ...results[0], method, target, bytes, ms: median(results.map(({ ms }) => ms)) };
}

function reportBeside(title, baseline, solves) {
  report(
    title,
    [baseline, ...solves].map(({ method, target, ms, bytes, opening }) => ({
      method,
      target,
      ms: round(ms),
      "baseline ÷ this": round(baseline.ms / ms, 2),
      MB: round(bytes / 1e6),
      "first player wins": opening.toFixed(12),
    })),
  );
}

export function benchSolver() {
  const solves = [100, 200, 500, 1000].map((target) =>
    measure("solver", target, target > 200 ? 1 : 5),
  );
  reportBeside(
    "The classic solver beside value iteration",
    measure("value iteration", 100, 5),
    solves,
  );
  reportBeside(
    "The general solver beside value iteration",
    measure("two-dice value iteration", 100, 5),
    [
      measure("two-dice", 100, 5),
      measure("two-dice", 200, 1),
      measure("big-pig", 100, 5),
      measure("big-pig", 500, 1),
    ],
  );

  // The reference figures that would take the test suite too long.
  const { opening, farBehind, farBehindHold } = solves.at(-1);
  assert.deepEqual(
    [opening.toFixed(12), farBehind.toPrecision(3), farBehindHold],
    ["0.509637418487", "1.42e-17", 93],
  );
}
