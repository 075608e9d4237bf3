// A day's result, as the board and the daily home both show it.

import type { Game } from "../../game";
import { t } from "../../i18n/dialogs";
import { formatNumber } from "../../i18n/format";
import { element, nameElement, type Content } from "../../lib/dom";
import { shownScores } from "../../views/game-words";
import { listKindsOfMark, outcomeOf, type Mark, type Result, type Score } from "./result";
import "./result-view.scss";

/** Creates the scores and the marks. `figure` has attributes for the player's accuracy. */
export function resultParts(result: Result, figure: Record<string, string> = {}): Content[] {
  const { own, friend, isScored } = result;
  const key = listKindsOfMark([...own.marks, ...(friend?.marks ?? [])]).map((mark) =>
    element("span", {}, markElement(mark), ` ${t(`mark-${mark.name}`)} `),
  );
  return [
    friend && isScored ? element("p", { class: "who-won" }, ...describeWinner(own, friend)) : "",
    element(
      "div",
      { class: "day-scores" },
      createColumn(own, figure),
      friend ? createColumn(friend) : "",
    ),
    element("p", { class: "marks-key" }, t("each-turn"), " ", ...key),
  ];
}

export function perfectPlayLine(perfect: Game): HTMLElement {
  return element(
    "p",
    { class: "perfect-play" },
    t(`perfect-play-${outcomeOf(perfect)}`, scoresOf(perfect)),
  );
}

function scoresOf(game: Game): { own: number; other: number } {
  const [own, other] = shownScores(game);
  return { own, other };
}

export function marksElement(marks: readonly Mark[], label: string): HTMLElement {
  const attributes = { class: "marks", role: "img", "aria-label": label };
  return element("p", attributes, ...marks.map(markElement));
}

/** With the same dice, the better choices win a challenge, whoever beat the computer. */
function describeWinner(own: Score, friend: Score): Content[] {
  const name = nameElement(friend.name);
  if (own.accuracy === friend.accuracy) return t.parts("challenge-tied", { name });
  return own.accuracy > friend.accuracy
    ? t.parts("challenge-won", { name })
    : t.parts("challenge-lost", { name });
}

function createColumn(score: Score, figure: Record<string, string> = {}): HTMLElement {
  const { name, game, accuracy, marks } = score;
  const outcome = t(`outcome-${outcomeOf(game)}`, scoresOf(game));
  const unit = element("small", {}, t("accuracy-of-100"));
  const markNames = marks.map((mark) => t(`mark-${mark.name}`));
  return element(
    "div",
    {},
    element("p", {}, nameElement(name), " ", element("span", { class: "scores" }, outcome)),
    element("p", {}, element("strong", figure, formatNumber(accuracy, 1)), " ", unit),
    marksElement(marks, t("turn-by-turn-marks", { marks: markNames.join(", ") })),
  );
}

function markElement({ name, sign }: Mark): HTMLElement {
  return element("i", { class: `mark mark-${name}` }, sign);
}
