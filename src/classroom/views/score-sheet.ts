// A blank sheet, on which a pupil keeps their own scores. It shows only on paper.

import { t } from "../../i18n/classroom";
import { joinSentences } from "../../i18n/format";
import { byId, element } from "../../lib/dom";
import { roundNames, type ClassRules } from "../../match/class-rules";
import { rulesText } from "./words";

const GAMES_A_SHEET = 4;

export function drawScoreSheet(rules: ClassRules): void {
  const columns = [...roundNames(rules), t("total")];
  const headings = columns.map((name) => element("th", { scope: "col" }, name));
  const games = Array.from({ length: GAMES_A_SHEET }, (_, game) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, t("sheet-game", { number: game + 1 })),
      ...columns.map(() => element("td")),
    ),
  );
  byId("score-sheet").replaceChildren(
    element("h2", {}, t("sheet-title", { game: t(`class-game-${rules.game}`) })),
    element("p", { class: "to-fill" }, t("name")),
    element("p", {}, joinSentences(rulesText(rules), t("sheet-instructions"))),
    element(
      "table",
      {},
      element("tr", {}, element("th", { scope: "col" }, t("round")), ...headings),
      ...games,
    ),
    element("p", { class: "to-fill" }, t("i-sit-down-when")),
    element("p", { class: "to-fill" }, t("sheet-because")),
  );
}
