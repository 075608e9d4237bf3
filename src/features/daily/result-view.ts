// A day's result, as the board and the daily home both show it.

import type { Game } from "../../game";
import { element, nameElement, type Content } from "../../lib/dom";
import { PERSON } from "./play-out";
import { legendFor, outcomeText, type Mark, type Result, type Score } from "./result";
import "./result-view.scss";

/** The player's own accuracy can be given an id. */
export function resultParts(result: Result, figure: Record<string, string> = {}): Content[] {
  const { own, friend, isScored } = result;
  const key = legendFor([...own.marks, ...(friend?.marks ?? [])]).map((mark) =>
    element("span", {}, markElement(mark), ` ${mark.name} `),
  );
  return [
    friend && isScored ? element("p", { class: "who-won" }, ...verdictOn(own, friend)) : "",
    element("div", { class: "day-scores" }, columnOf(own, figure), friend ? columnOf(friend) : ""),
    element("p", { class: "marks-key" }, "Each turn: ", ...key),
  ];
}

export function perfectPlayLine(perfect: Game): HTMLElement {
  const words = `With your dice, ${perfect.winner === PERSON ? "" : "even "}perfect play `;
  const outcome = element("span", { class: "scores" }, `${outcomeText(perfect)}.`);
  return element("p", { class: "perfect-play" }, words, outcome);
}

export function marksElement(marks: readonly Mark[], label: string): HTMLElement {
  const attributes = { class: "marks", role: "img", "aria-label": label };
  return element("p", attributes, ...marks.map(markElement));
}

/** With the same dice, the better choices win a challenge, whoever beat the computer. */
function verdictOn(own: Score, friend: Score): Content[] {
  const name = nameElement(friend.name);
  if (own.accuracy === friend.accuracy) return ["You and ", name, " tie on accuracy."];
  return Number(own.accuracy) > Number(friend.accuracy)
    ? ["You beat ", name, " on accuracy."]
    : [name, " beat you on accuracy."];
}

function columnOf(score: Score, figure: Record<string, string> = {}): HTMLElement {
  const { name, game, accuracy, marks } = score;
  const outcome = element("span", { class: "scores" }, outcomeText(game));
  return element(
    "div",
    {},
    element("p", {}, nameElement(name), " ", outcome),
    element(
      "p",
      {},
      element("strong", figure, accuracy),
      " ",
      element("small", {}, "accuracy, of 100"),
    ),
    marksElement(marks, `Turn by turn: ${marks.map((mark) => mark.name).join(", ")}`),
  );
}

function markElement({ name, sign }: Mark): HTMLElement {
  return element("i", { class: `mark mark-${name}` }, sign);
}
