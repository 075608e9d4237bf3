// Reads strategies as pupils write them.

import { TARGETS } from "../../game";
import { SIMPLE_LIMITS } from "../strategies";
import { linesIn, refusalOf } from "./entry-lines";
import { readFormula, refuse, Unreadable, type Formula } from "./formula";

export const TARGET = TARGETS.usual;

export type Rule =
  /** `limits` has the total to hold at, for each pair of needs. */
  | { readonly kind: "hold-at"; readonly limits: Uint8Array }
  | { readonly kind: "roll-times"; readonly rollTimes: number }
  | { readonly kind: "perfect" };

export interface Entry {
  /** With no name typed, it is the strategy. */
  readonly name: string;
  readonly strategy: string;
  readonly rule: Rule;
}

interface Reading {
  readonly entries: readonly Entry[];
  /** A sentence for each line that can't be read. */
  readonly faults: readonly string[];
}

/** Signs as a word processor or a maths book writes them. */
const SIGNS: readonly [RegExp, string][] = [
  [/[×·]/g, "*"],
  [/÷/g, "/"],
  [/[−–—]/g, "-"],
  [/≤|=</g, "<="],
  [/≥|=>/g, ">="],
  [/≠|<>/g, "!="],
  [/(^|[^<>!=])=(?!=)/g, "$1=="],
  [/["'“”‘’]|[\s.!;,]+$/g, ""],
];
const HOLD = /^(?:hold|stop|sit|bank)s?(?: ?at)?(?![a-z]) ?(.*?)(?: points?)?$/;
const ROLL = /^(?:roll|throw)s? ?(.*?) ?(?:times?)?$/;
const AFTER_ROLLS = /^(?:hold|stop|sit)s? after (.*?) (?:roll|throw)s?$/;
const COUNTS = new Map([
  ["once", 1],
  ["twice", 2],
]);
const EXAMPLES = {
  roll: "roll 5 times",
  hold: "hold at 20",
  formula: "hold at 21 + round((theirs - mine) / 8)",
};
/** Keeps 0.1 * 3 * 70 from being more than 21. */
const ROUNDING = 1e-9;

export function readEntries(text: string): Reading {
  const refusal = refusalOf(text);
  if (refusal) return { entries: [], faults: [refusal] };
  const reading = { entries: [] as Entry[], faults: [] as string[] };
  for (const { number, name, strategy } of linesIn(text)) {
    const plain = SIGNS.reduce(
      (each, [sign, meant]) => each.replace(sign, meant),
      strategy.normalize("NFKC").toLowerCase(),
    );
    try {
      reading.entries.push({ name: name || strategy, strategy, rule: ruleOf(plain) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      reading.faults.push(
        `Line ${number} (${name || strategy}): ${error.message}. Example: ${exampleFor(plain)}`,
      );
    }
  }
  return reading;
}

export function needsCell(need: number, otherNeed: number): number {
  return (need - 1) * TARGET + otherNeed - 1;
}

function ruleOf(text: string): Rule {
  if (text === "perfect") return { kind: "perfect" };
  if (text === "easy" || text === "steady") return holdingAt(() => SIMPLE_LIMITS[text]);
  const [rolls, count] = ROLL.exec(text) ?? AFTER_ROLLS.exec(text) ?? [];
  if (rolls) return { kind: "roll-times", rollTimes: countOf(count) };
  const [holds, formula] = HOLD.exec(text) ?? [];
  if (holds) return holdingAt(readFormula(formula));
  return refuse("a strategy starts with hold or roll, or is easy, steady or perfect");
}

function countOf(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  return COUNTS.get(text) ?? refuse("the number of rolls must be a whole number, in digits");
}

/** Works the formula out for every pair of scores, so that no fault can turn up in mid-game. */
function holdingAt(formula: Formula): Rule {
  const limits = new Uint8Array(TARGET * TARGET);
  for (let mine = 0; mine < TARGET; mine++) {
    for (let theirs = 0; theirs < TARGET; theirs++) {
      const limit = Math.ceil(valueAt(formula, mine, theirs) - ROUNDING);
      const need = TARGET - mine;
      limits[needsCell(need, TARGET - theirs)] = Math.min(Math.max(limit, 1), need);
    }
  }
  return { kind: "hold-at", limits };
}

function valueAt(formula: Formula, mine: number, theirs: number): number {
  try {
    const value = formula(mine, theirs);
    return Number.isFinite(value) ? value : refuse("it gives no number");
  } catch (error) {
    return refuse(`${(error as Error).message} when mine is ${mine} and theirs is ${theirs}`);
  }
}

function exampleFor(text: string): string {
  if (ROLL.test(text)) return EXAMPLES.roll;
  return /[(+*/-]|mine|theirs/.test(text) ? EXAMPLES.formula : EXAMPLES.hold;
}
