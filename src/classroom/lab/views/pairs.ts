// The table of pairs: how often each row's entry beats each column's.

import { byId, element, nameElement } from "../../../lib/dom";
import { mapInSlices } from "../../../lib/slices";
import type { Results, TournamentReport } from "../../../strategy/lab/tournament.worker";
import { formatted } from "../findings";
import { table } from "./tables";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

let drawn: Results | undefined;

export async function drawPairs({ entries, results }: TournamentReport): Promise<void> {
  if (results === drawn) return;
  drawn = results;
  byId("pairs-card").hidden = !results;
  byId("pairs").replaceChildren();
  if (!results) return;

  const heading = ["Against", ...entries.map((_, column) => letterOf(column))];
  const rows = await mapInSlices([...entries.entries()], ([row, { name }]) => [
    element("th", { scope: "row" }, `${letterOf(row)} `, nameElement(name)),
    ...entries.map((_, column) => duelCell(results, row, column)),
  ]);
  if (results !== drawn) return;
  byId("pairs").style.setProperty("--entries", `${entries.length}`);
  byId("pairs").replaceChildren(table([heading, ...rows]));
}

/** A to Z and then a to z, since a number would be taken for a place in the ranking. */
function letterOf(entry: number): string {
  return (LETTERS + LETTERS.toLowerCase())[entry];
}

function duelCell(results: Results, row: number, column: number): HTMLElement {
  const [seen, exact] = [results.seen[row][column], results.exact[row][column]];
  const hooks = { id: `duel--${row}-${column}`, "data-seen": `${seen}`, "data-exact": `${exact}` };
  if (row === column) return element("td", hooks, "–");
  const shown = [
    formatted(seen, "share", 0),
    " ",
    element("b", { class: "if-exact" }, formatted(exact, "share")),
  ];
  return element("td", { ...hooks, class: seen > 1 / 2 ? "ahead" : "" }, ...shown);
}
