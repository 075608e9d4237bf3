// A pupil's formula. The library parses it, and the tree is worked out as data, never run as code.

import jsep from "jsep";
import type { Values } from "../../i18n/translate";
import type { Reason } from "./remarks";

/** A function of the scores as the turn begins. Dividing by zero throws `Unreadable`. */
export type Formula = (mine: number, theirs: number) => number;

export class Unreadable extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}

type Operator = (left: Formula, right: Formula) => Formula;

const SCORES = new Map<string, Formula>([
  ["mine", (mine) => mine],
  ["theirs", (_, theirs) => theirs],
]);

const ARITHMETIC = new Map<string, Operator>([
  ["+", (a, b) => (mine, theirs) => a(mine, theirs) + b(mine, theirs)],
  ["-", (a, b) => (mine, theirs) => a(mine, theirs) - b(mine, theirs)],
  ["*", (a, b) => (mine, theirs) => a(mine, theirs) * b(mine, theirs)],
  ["/", (a, b) => (mine, theirs) => divide(a(mine, theirs), b(mine, theirs))],
]);

/** Inside a formula, true counts as 1 and false as 0. */
const COMPARISONS = new Map<string, (left: number, right: number) => boolean>([
  ["<", (a, b) => a < b],
  [">", (a, b) => a > b],
  ["<=", (a, b) => a <= b],
  [">=", (a, b) => a >= b],
  ["==", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
]);

const OF_ONE_VALUE = new Map([
  ["round", Math.round],
  ["floor", Math.floor],
  ["abs", Math.abs],
]);

const OF_SEVERAL_VALUES = new Map([
  ["min", Math.min],
  ["max", Math.max],
]);

const WORDS = [...SCORES.keys(), ...OF_SEVERAL_VALUES.keys(), ...OF_ONE_VALUE.keys(), "if"];

export function readFormula(text: string): Formula {
  const tree = parse(text);
  if (isComparison(tree)) refuse("reason-yes-or-no");
  return formulaOf(tree);
}

function parse(text: string): jsep.Expression {
  const stranger = text
    .match(/\p{L}+|[^\d\s.,()+*/<>=!-]/gu)
    ?.find((each) => !WORDS.includes(each));
  if (stranger) refuse("reason-unknown-word", { word: stranger, words: WORDS.join(", ") });
  if (text.split("(").length !== text.split(")").length) refuse("reason-brackets");
  try {
    return jsep(text);
  } catch {
    return refuse("reason-incomplete");
  }
}

function formulaOf(tree: jsep.Expression): Formula {
  const node = tree as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      return constant(Number(node.value));
    case "Identifier":
      return SCORES.get(node.name) ?? refuse("reason-no-brackets", { name: node.name });
    case "UnaryExpression":
      return operation(node.operator, constant(0), formulaOf(node.argument));
    case "BinaryExpression":
      if (isComparison(node) && isComparison(node.left)) refuse("reason-chain");
      return operation(node.operator, formulaOf(node.left), formulaOf(node.right));
    case "CallExpression":
      return call(String(node.callee.name), node.arguments.map(formulaOf));
    default:
      return refuse("reason-incomplete");
  }
}

function operation(sign: string, left: Formula, right: Formula): Formula {
  const compare = COMPARISONS.get(sign);
  if (compare) return (mine, theirs) => Number(compare(left(mine, theirs), right(mine, theirs)));
  return ARITHMETIC.get(sign)?.(left, right) ?? refuse("reason-unknown-sign", { sign });
}

function call(name: string, values: Formula[]): Formula {
  const [first, second, third] = values;
  const ofOne = OF_ONE_VALUE.get(name);
  const ofSeveral = OF_SEVERAL_VALUES.get(name);
  if (ofOne) {
    if (values.length !== 1) refuse("reason-one-value", { name });
    return (mine, theirs) => ofOne(first(mine, theirs));
  }
  if (ofSeveral) {
    if (values.length < 2) refuse("reason-two-values", { name });
    return values.reduce((a, b) => (mine, theirs) => ofSeveral(a(mine, theirs), b(mine, theirs)));
  }
  if (name !== "if") refuse("reason-incomplete");
  if (values.length !== 3) refuse("reason-three-values", { name });
  return (mine, theirs) => (first(mine, theirs) ? second : third)(mine, theirs);
}

function constant(value: number): Formula {
  return () => value;
}

function divide(top: number, bottom: number): number {
  return bottom === 0 ? refuse("reason-division") : top / bottom;
}

function isComparison(node: jsep.Expression): boolean {
  return COMPARISONS.has(String(node.operator));
}

export function refuse(code: Reason["code"], values?: Values): never {
  throw new Unreadable({ code, values });
}
