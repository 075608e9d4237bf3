// A pupil's formula. The library parses it, and the tree is worked out as data, never run as code.

import jsep from "jsep";

/** Of the two scores as the turn begins. It throws `Unreadable` if it divides by zero. */
export type Formula = (mine: number, theirs: number) => number;

/** Its message finishes a sentence about the line. */
export class Unreadable extends Error {}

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
  if (isComparison(tree)) throw new Unreadable("it gives yes or no, and not a number");
  return formulaOf(tree);
}

function parse(text: string): jsep.Expression {
  const stranger = text
    .match(/\p{L}+|[^\d\s.,()+*/<>=!-]/gu)
    ?.find((each) => !WORDS.includes(each));
  if (stranger)
    throw new Unreadable(`a formula can't use “${stranger}”. Its words are ${WORDS.join(", ")}`);
  if (text.split("(").length !== text.split(")").length)
    throw new Unreadable("its brackets don't pair up");
  try {
    return jsep(text);
  } catch {
    throw incomplete();
  }
}

function formulaOf(tree: jsep.Expression): Formula {
  const node = tree as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      return constant(Number(node.value));
    case "Identifier":
      return SCORES.get(node.name) ?? refuse(`${node.name} needs brackets after it`);
    case "UnaryExpression":
      return operation(node.operator, constant(0), formulaOf(node.argument));
    case "BinaryExpression":
      if (isComparison(node) && isComparison(node.left))
        refuse("it can compare only two things at a time");
      return operation(node.operator, formulaOf(node.left), formulaOf(node.right));
    case "CallExpression":
      return call(String(node.callee.name), node.arguments.map(formulaOf));
    default:
      throw incomplete();
  }
}

function operation(sign: string, left: Formula, right: Formula): Formula {
  const compare = COMPARISONS.get(sign);
  if (compare) return (mine, theirs) => Number(compare(left(mine, theirs), right(mine, theirs)));
  return ARITHMETIC.get(sign)?.(left, right) ?? refuse(`a formula can't use “${sign}”`);
}

function call(name: string, values: Formula[]): Formula {
  const [first, second, third] = values;
  const [ofOne, ofSeveral] = [OF_ONE_VALUE.get(name), OF_SEVERAL_VALUES.get(name)];
  if (ofOne) {
    if (values.length !== 1) refuse(`${name} takes one value`);
    return (mine, theirs) => ofOne(first(mine, theirs));
  }
  if (ofSeveral) {
    if (values.length < 2) refuse(`${name} takes two values or more`);
    return values.reduce((a, b) => (mine, theirs) => ofSeveral(a(mine, theirs), b(mine, theirs)));
  }
  if (name !== "if") throw incomplete();
  if (values.length !== 3) refuse("if takes three values: a test, then for yes, then for no");
  return (mine, theirs) => (first(mine, theirs) ? second : third)(mine, theirs);
}

function constant(value: number): Formula {
  return () => value;
}

function divide(top: number, bottom: number): number {
  return bottom === 0 ? refuse("it divides by zero") : top / bottom;
}

function isComparison(node: jsep.Expression): boolean {
  return COMPARISONS.has(String(node.operator));
}

function incomplete(): Unreadable {
  return new Unreadable("a number or a sign is missing");
}

export function refuse(reason: string): never {
  throw new Unreadable(reason);
}
