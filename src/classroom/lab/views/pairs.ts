// The table of pairs: how often each row's entry beats each column's.

import { t } from "../../../i18n/lab";
import { byId, element, nameElement } from "../../../lib/dom";
import { mapInSlices } from "../../../lib/slices";
import type { Results, TournamentReport } from "../../../strategy/lab/tournament.worker";
import { formatValue } from "../findings";
import { table } from "./tables";

/** More entries are split over several tables, so that each column keeps a legible name. */
const MOST_COLUMNS = 8;

let drawn: Results | undefined;

export async function drawPairs({ entries, results }: TournamentReport): Promise<void> {
  if (results === drawn) return;
  drawn = results;
  byId("pairs-card").hidden = !results;
  byId("pairs").replaceChildren();
  if (!results) return;

  const names = entries.map(({ name }) => name);
  const tables = await mapInSlices(splitColumns([...names.keys()]), (columns) =>
    createTable(results, names, columns),
  );
  if (results === drawn) byId("pairs").replaceChildren(...tables);
}

function splitColumns(columns: readonly number[]): number[][] {
  const count = Math.ceil(columns.length / MOST_COLUMNS);
  const width = Math.ceil(columns.length / count);
  return Array.from({ length: count }, (_, block) =>
    columns.slice(block * width, (block + 1) * width),
  );
}

function createTable(
  results: Results,
  names: readonly string[],
  columns: readonly number[],
): HTMLElement {
  const heading = [t("against"), ...columns.map((column) => nameElement(names[column]))];
  const rows = names.map((name, row) => [
    element("th", { scope: "row" }, nameElement(name)),
    ...columns.map((column) => duelCell(results, row, column)),
  ]);
  const created = table([heading, ...rows]);
  created.style.setProperty("--entries", `${columns.length}`);
  return created;
}

function duelCell(results: Results, row: number, column: number): HTMLElement {
  const seen = results.seen[row][column];
  const exact = results.exact[row][column];
  const hooks = { id: `duel--${row}-${column}`, "data-seen": `${seen}`, "data-exact": `${exact}` };
  if (row === column) return element("td", hooks, "–");
  const shown = [
    formatValue(seen, "share", 0),
    " ",
    element("b", { class: "if-exact" }, formatValue(exact, "share")),
  ];
  return element("td", { ...hooks, class: seen > 1 / 2 ? "ahead" : "" }, ...shown);
}
