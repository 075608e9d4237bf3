// Reads strategies as pupils write them.

import { TARGETS } from "../../game";
import { RULE_SETS } from "../../house-rules";
import { toAsciiDigits } from "../../lib/numbers";
import { simpleLimits } from "../strategies";
import { ENTRY_LIMITS, linesIn, refusalOf, type EntryLine } from "./entry-lines";
import { readFormula, refuse, Unreadable, type Formula } from "./formula";
import type { Reason, Remark } from "./remarks";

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
  /** One for each line that can't be read. */
  readonly faults: readonly Remark[];
  /** One for each line that is played, but may not mean what was typed. */
  readonly cautions: readonly Remark[];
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

export function readEntryLines(text: string): Reading {
  const refusal = refusalOf(text);
  if (refusal) return { entries: [], faults: [refusal], cautions: [] };
  const reading = { entries: [] as Entry[], faults: [] as Remark[], cautions: [] as Remark[] };
  for (const line of linesIn(text)) {
    const { number, name, strategy } = line;
    const place = { number, label: (name || strategy).slice(0, LONGEST_LABEL) };
    const plain = SIGNS.reduce(
      (each, [sign, meant]) => each.replace(sign, meant),
      toAsciiDigits(strategy.slice(0, ENTRY_LIMITS.lineLength)).toLowerCase(),
    );
    try {
      refuseIfUnclear(line);
      const rule = ruleOf(plain);
      const caution = cautionFor(plain, rule);
      reading.entries.push({ name: name || strategy, strategy, rule });
      if (caution) reading.cautions.push({ ...caution, line: place });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      reading.faults.push({ ...error.reason, line: place, example: exampleFor(plain) });
    }
  }
  return reading;
}

/** Refuses a line that would otherwise be read without complaint, but wrongly. */
function refuseIfUnclear({ length, strategy }: EntryLine): void {
  if (length > ENTRY_LIMITS.lineLength) {
    refuse("reason-long-line", { count: length, limit: ENTRY_LIMITS.lineLength });
  }
  const [raised] = /\p{No}/u.exec(strategy) ?? [];
  if (raised) refuse("reason-power", { sign: raised });
  if (strategy.includes("?") && strategy.includes(":")) {
    refuse("reason-question-mark", { instead: "if(mine > 50, 15, 25)" });
  }
  const [pair] = /\d+,\d+/.exec(strategy) ?? [];
  if (pair && strategy.includes(", ")) {
    refuse("reason-comma", { pair, one: pair.replace(",", "."), two: pair.replace(",", ", ") });
  }
}

/** How a line will really play, if that may be a surprise. */
function cautionFor(text: string, rule: Rule): Reason | undefined {
  if (rule.kind === "roll-times" && rule.rollTimes < 1) {
    return { code: "reason-one-roll", values: { rule: "roll once" } };
  }
  if (rule.kind !== "hold-at") return undefined;
  const [range] = /(?:^[a-z: ]+)(\d+ ?- ?\d+)$/.exec(text)?.slice(1) ?? [];
  const most = Math.max(...new Set(rule.limits));
  const playsAs = most <= LEAST_GOOD_ROLL ? "roll once" : `hold at ${most}`;
  if (range) return { code: "reason-subtraction", values: { rule: playsAs, range } };
  const isSurprise = most <= LEAST_GOOD_ROLL || /^[a-z: ]+\d+\.\d+$/.test(text);
  return isSurprise ? { code: "reason-plays-as", values: { rule: playsAs } } : undefined;
}

export function needsCell(need: number, otherNeed: number): number {
  return (need - 1) * TARGET + otherNeed - 1;
}

function ruleOf(text: string): Rule {
  if (text === "perfect") return { kind: "perfect" };
  if (text === "easy" || text === "steady") {
    return holdingAt(() => simpleLimits(RULE_SETS.pig)[text]);
  }
  const [rolls, count] = ROLL.exec(text) ?? AFTER_ROLLS.exec(text) ?? [];
  if (rolls) return { kind: "roll-times", rollTimes: countOf(count) };
  const [holds, formula] = HOLD.exec(text) ?? [];
  if (holds) return holdingAt(readFormula(formula));
  return refuse("reason-no-verb", { words: "hold, roll, easy, steady, perfect" });
}

function countOf(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  return COUNTS.get(text) ?? refuse("reason-roll-count");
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
    return Number.isFinite(value) ? value : refuse("reason-no-number");
  } catch (error) {
    return refuse((error as Unreadable).reason.code, { mine, theirs });
  }
}

function exampleFor(text: string): string {
  if (ROLL.test(text)) return EXAMPLES.roll;
  return /[(+*/-]|mine|theirs/.test(text) ? EXAMPLES.formula : EXAMPLES.hold;
}
