// How often each face has come up, beside what chance would give.

import { FACES } from "../../game";
import type { FaceCounts } from "../../games/faces";
import { countOf } from "../../kit/words";
import { sumOf } from "../../sum";
import { byId, element } from "../../views/dom";
import { smallDie } from "../../views/history";

const ROLLERS = { people: "People", computer: "Computer" } as const;

export function drawFaces(games: readonly FaceCounts[]): void {
  const columns = (Object.keys(ROLLERS) as (keyof FaceCounts)[]).map((who) => {
    const counts = FACES.map((_, index) => sumOf(games.map((game) => game[who][index])));
    return { title: ROLLERS[who], counts, total: sumOf(counts) };
  });
  const titles = columns.map(({ title, total }) =>
    element(
      "th",
      { scope: "col" },
      title,
      element("br"),
      element("small", {}, countOf(total, "roll")),
    ),
  );
  const rows = FACES.map((face, index) => {
    const cells = columns.map(({ counts, total }) => shareCell(counts[index], total));
    return element("tr", {}, element("th", { scope: "row" }, smallDie(face)), ...cells);
  });

  byId("faces-part").hidden = games.length === 0;
  byId("faces").replaceChildren(
    element("thead", {}, element("tr", {}, element("td"), ...titles)),
    element("tbody", {}, ...rows),
  );
}

function shareCell(count: number, total: number): HTMLElement {
  if (total === 0) return element("td", {}, "–");
  const percent = (100 * count) / total;
  const cell = element(
    "td",
    {},
    `${percent.toFixed(1)}% `,
    element("small", {}, `(${count.toLocaleString("en")})`),
  );
  cell.style.setProperty("--bar", `${(percent * FACES.length) / 2}%`);
  return cell;
}
