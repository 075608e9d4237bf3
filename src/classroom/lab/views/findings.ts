// A dice experiment's figures and charts.

import { formatNumber } from "../../../i18n/format";
import { t } from "../../../i18n/lab";
import { byId, element, setAttributes, setContent } from "../../../lib/dom";
import { formatValue, toRows, type Chart, type Findings } from "../findings";
import { plot } from "./plot";
import { scrolling, table } from "./tables";

export function drawFindings(
  { headline, charts, answer }: Findings,
  turns: number,
  showsExact: boolean,
): void {
  drawFigure("turns-played", turns, formatNumber(turns));
  drawFigure("mean-seen", headline.seen, formatValue(headline.seen, headline.unit));
  drawFigure("mean-exact", headline.exact, formatValue(headline.exact, headline.unit));
  setContent(byId("turns-label"), t("turns-unit", { count: turns }));
  setContent(byId("mean-label"), headline.label);
  setContent(byId("lab-answer"), showsExact ? answer : "");
  const wereOpen = [...byId("charts").querySelectorAll("details")].map(({ open }) => open);
  byId("charts").replaceChildren(
    ...charts.map((chart, index) => createFigure(chart, showsExact, wereOpen[index])),
  );
}

function drawFigure(id: string, value: number, text: string): void {
  setAttributes(byId(id), { "data-value": Number.isNaN(value) ? "" : value });
  setContent(byId(id), text);
}

function createFigure(chart: Chart, showsExact: boolean, isTableOpen = false): HTMLElement {
  const { title, labels, marks, unit } = chart;
  const rows = toRows(chart, showsExact, (value) => formatValue(value, unit, 2));
  const numbers = element(
    "details",
    {},
    element("summary", {}, t("numbers")),
    scrolling(title, table(rows)),
  );
  numbers.open = isTableOpen;
  const key = [
    element("span", { class: `key-${marks}` }, t("key-seen")),
    element("span", { class: "key-exact if-exact" }, t("key-exact")),
  ];
  return element(
    "figure",
    { class: "card chart" },
    element("figcaption", {}, title),
    element("p", { class: "y-label" }, element("b", {}, labels.y), ...key),
    element("div", { class: "plot", dir: "ltr" }, plot(chart, showsExact)),
    element("p", { class: "x-label" }, element("b", {}, labels.x)),
    numbers,
    // Older browsers print nothing of closed details.
    element("div", { class: "on-paper" }, table(rows)),
  );
}
