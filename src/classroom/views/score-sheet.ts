// A blank sheet, on which a pupil keeps their own scores. It shows only on paper.

import { byId, element } from "../../lib/dom";
import { GAME_NAMES, roundNames, type ClassRules } from "../../match/class-rules";
import { rulesText } from "./words";

const GAMES_A_SHEET = 4;

export function drawScoreSheet(rules: ClassRules): void {
  const columns = [...roundNames(rules), "Total"];
  const headings = columns.map((name) => element("th", { scope: "col" }, name));
  const games = Array.from({ length: GAMES_A_SHEET }, (_, game) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, `Game ${game + 1}`),
      ...columns.map(() => element("td")),
    ),
  );
  byId("score-sheet").replaceChildren(
    element("h2", {}, `${GAME_NAMES[rules.game]}: score sheet`),
    element("p", { class: "to-fill" }, "Name"),
    element("p", {}, `${rulesText(rules)} When you sit, write the total in that round's box.`),
    element(
      "table",
      {},
      element("tr", {}, element("th", { scope: "col" }, "Round"), ...headings),
      ...games,
    ),
    element("p", { class: "to-fill" }, "I sit down when"),
    element("p", { class: "to-fill" }, "because"),
  );
}
