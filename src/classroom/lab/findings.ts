// What an experiment has to show: the dice's numbers beside the exact ones, as charts and as rows.

import { formatNumber, formatPercent } from "../../i18n/format";
import { t } from "../../i18n/lab";
import type { Rows } from "../csv";

export type Unit = "share" | "points";

export interface Pair {
  /** What the dice did, or NaN before they have been thrown. */
  readonly seen: number;
  readonly exact: number;
}

export interface Point extends Pair {
  readonly x: number;
  /** What `seen` was worked out from. */
  readonly counts: readonly number[];
}

export interface Chart {
  readonly title: string;
  readonly marks: "bars" | "dots";
  readonly labels: { readonly x: string; readonly y: string; readonly counts: readonly string[] };
  readonly unit: Unit;
  /** The y axis goes at least this high, so that it stays still while the marks settle. */
  readonly leastTop: number;
  /** One for each whole number along the x axis. */
  readonly points: readonly Point[];
  readonly chosenX?: number;
}

export interface Findings {
  readonly headline: Pair & { readonly unit: Unit; readonly label: string };
  readonly charts: readonly Chart[];
  /** The lesson, in a sentence. */
  readonly answer: string;
}

export function formatValue(
  value: number,
  unit: Unit,
  decimals = unit === "share" ? 1 : 2,
): string {
  if (Number.isNaN(value)) return "–";
  return unit === "share" ? formatPercent(value, decimals) : formatNumber(value, decimals);
}

/** Formats a value for a spreadsheet: a bare number, or an empty cell for NaN. */
export function plainNumber(value: number): number | "" {
  return Number.isNaN(value) ? "" : Number(value.toPrecision(7));
}

/** Turns a chart into a heading and rows. A point with nothing to show has no row. */
export function toRows(
  { labels, points }: Chart,
  showsExact: boolean,
  show: (value: number) => string | number,
): Rows {
  const columns = showsExact ? (["seen", "exact"] as const) : (["seen"] as const);
  const rows = points
    .filter(({ counts, exact }) => counts[0] > 0 || (showsExact && exact > 0))
    .map((point) => [point.x, ...point.counts, ...columns.map((column) => show(point[column]))]);
  return [
    [
      labels.x,
      ...labels.counts,
      ...columns.map((column) => t(`column-${column}`, { what: labels.y })),
    ],
    ...rows,
  ];
}
