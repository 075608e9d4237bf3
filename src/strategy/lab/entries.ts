// Reads strategies as pupils write them.

import { TARGETS } from "../../game";
import { RULE_SETS } from "../../house-rules";
import { toAsciiDigits } from "../../lib/numbers";
import { simpleLimits } from "../strategies";
import { ENTRY_LIMITS, linesIn, refusalOf, type EntryLine } from "./entry-lines";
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
  /** A sentence for each line that is played, but may not mean what was typed. */
  readonly cautions: readonly string[];
}

/** Signs as a word processor or a maths book writes them, and a decimal comma in a lone number. */
const SIGNS: readonly [RegExp, string][] = [
  [/[×·]/g, "*"],
  [/÷/g, "/"],
  [/[−–—]/g, "-"],
  [/≤|=</g, "<="],
  [/≥|=>/g, ">="],
  [/≠|<>/g, "!="],
  [/(^|[^<>!=])=(?!=)/g, "$1=="],
  [/["'“”‘’]|[\s.!;,]+$/g, ""],
  [/^([a-z: ]+\d+),(\d+)$/, "$1.$2"],
];
const HOLD = /^(?:hold|stop|sit|bank)s?(?: ?at)?(?![a-z]):? ?(.*?)(?: points?)?$/;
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
const LONGEST_LABEL = 40;
const LEAST_GOOD_ROLL = 2;
/** Keeps 0.1 * 3 * 70 from being more than 21. */
const ROUNDING = 1e-9;

export function readEntries(text: string): Reading {
  const refusal = refusalOf(text);
  if (refusal) return { entries: [], faults: [refusal], cautions: [] };
  const reading = { entries: [] as Entry[], faults: [] as string[], cautions: [] as string[] };
  for (const line of linesIn(text)) {
    const { number, name, strategy } = line;
    const label = `Line ${number} (${(name || strategy).slice(0, LONGEST_LABEL)})`;
    const plain = SIGNS.reduce(
      (each, [sign, meant]) => each.replace(sign, meant),
      toAsciiDigits(strategy.slice(0, ENTRY_LIMITS.lineLength)).toLowerCase(),
    );
    try {
      refuseIfUnclear(line);
      const rule = ruleOf(plain);
      const caution = cautionFor(plain, rule);
      reading.entries.push({ name: name || strategy, strategy, rule });
      if (caution) reading.cautions.push(`${label} ${caution}.`);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      reading.faults.push(`${label}: ${error.message}. Example: ${exampleFor(plain)}`);
    }
  }
  return reading;
}

/** For what would be read without complaint, and wrongly. */
function refuseIfUnclear({ length, strategy }: EntryLine): void {
  if (length > ENTRY_LIMITS.lineLength)
    refuse(`it has ${length} characters, and the limit is ${ENTRY_LIMITS.lineLength}`);
  const [raised] = /\p{No}/u.exec(strategy) ?? [];
  if (raised) refuse(`a formula can't use “${raised}”. Write powers and fractions with * and /`);
  if (strategy.includes("?") && strategy.includes(":"))
    refuse("a formula can't use “?” and “:”. Write if(test, yes, no)");
  const [pair] = /\d+,\d+/.exec(strategy) ?? [];
  if (pair && strategy.includes(", "))
    refuse(
      `“${pair}” may be one number or two. Write ${pair.replace(",", ".")} or ${pair.replace(",", ", ")}`,
    );
}

/** How a line will really play, if that may be a surprise. */
function cautionFor(text: string, rule: Rule): string | undefined {
  if (rule.kind === "roll-times" && rule.rollTimes < 1)
    return "plays as “roll once”, since every turn has a roll";
  if (rule.kind !== "hold-at") return undefined;
  const [range] = /(?:^[a-z: ]+)(\d+ ?- ?\d+)$/.exec(text)?.slice(1) ?? [];
  const because = range ? `, since ${range} is a subtraction` : "";
  const most = Math.max(...new Set(rule.limits));
  if (most <= LEAST_GOOD_ROLL) return `plays as “roll once”${because}`;
  return range || /^[a-z: ]+\d+\.\d+$/.test(text)
    ? `plays as “hold at ${most}”${because}`
    : undefined;
}

export function needsCell(need: number, otherNeed: number): number {
  return (need - 1) * TARGET + otherNeed - 1;
}

function ruleOf(text: string): Rule {
  if (text === "perfect") return { kind: "perfect" };
  if (text === "easy" || text === "steady")
    return holdingAt(() => simpleLimits(RULE_SETS.pig)[text]);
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
