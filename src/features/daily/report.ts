// The daily result in the tray.

import type { Game } from "../../game";
import { PERSON } from "../../games/daily";
import { addStyles } from "../../kit/styles";
import { countOf } from "../../kit/words";
import { button, element, nameElement, setAttributes } from "../../views/dom";
import { showIf } from "../../views/places";
import styles from "./report.scss?inline";
import { outcomeText, type Score } from "./score";

export interface Report {
  readonly own: Score;
  readonly friend?: Score;
  readonly streak: number;
  /** The game that perfect play would have had with the same dice. */
  readonly perfect: Game;
  /** The message for a friend. */
  readonly challenge?: string;
}

export function createReport(onChallenge: (text: string) => void): (report: Report | null) => void {
  const panel = element("div", {
    class: "report",
    role: "group",
    "aria-label": "Daily result",
    tabindex: "0",
  });
  let challenge = "";
  const share = button(() => onChallenge(challenge), "Challenge");
  setAttributes(share, {
    id: "challenge",
    class: "btn btn-light",
    "aria-label": "Challenge a friend",
  });
  addStyles(styles);

  return (report) => {
    challenge = report?.challenge ?? "";
    panel.replaceChildren(...(report ? partsOf(report) : []));
    showIf(report !== null, "result", panel);
    showIf(challenge !== "", "resultButtons", share, -1);
  };
}

function partsOf({ own, friend, streak, perfect }: Report): HTMLElement[] {
  const columns = [columnOf(own, { id: "accuracy" }), ...(friend ? [columnOf(friend)] : [])];
  return [
    element("div", { class: "report-scores" }, ...columns),
    element("p", { class: "report-key" }, "A square for each turn. 100 means no wrong choice."),
    element("p", {}, "Streak: ", element("b", { id: "streak" }, countOf(streak, "day"))),
    element(
      "p",
      {},
      `With your dice, ${perfect.winner === PERSON ? "" : "even "}perfect play `,
      element("span", { class: "scores" }, `${outcomeText(perfect)}.`),
    ),
  ];
}

function columnOf(
  { name, game, accuracy, squares }: Score,
  figure: Record<string, string> = {},
): HTMLElement {
  const marks = squares.map((square) =>
    element("i", { class: square.name, title: square.name }, square.mark),
  );
  const label = `Turn by turn: ${squares.map((square) => square.name).join(", ")}`;
  return element(
    "div",
    {},
    element(
      "p",
      {},
      nameElement(name),
      " ",
      element("span", { class: "scores" }, outcomeText(game)),
    ),
    element("p", {}, element("strong", figure, accuracy), " ", element("small", {}, "accuracy")),
    element("p", { class: "squares", role: "img", "aria-label": label }, ...marks),
  );
}
