// A chart's axes and marks. They are placed in percent, so it stretches but its text doesn't.

import { nice, pairs, ticks } from "d3-array";
import { t } from "../../../i18n/lab";
import { svg } from "../../../lib/dom";
import { formatValue, type Chart, type Point } from "../findings";

const TICKS = { x: 7, y: 4 } as const;
/** With no more bars than this, each has its number on it and its own tick. */
const FEW_BARS = 12;
/** Of the room that each whole number has. */
const BAR_WIDTH = 0.8;

interface Scales {
  x(value: number): string;
  y(value: number): string;
  width(value: number): string;
  height(value: number): string;
}

export function plot(chart: Chart, showsExact: boolean): SVGElement {
  const { points, marks, labels, chosenX } = chart;
  const hasBars = marks === "bars";
  const seen = points.filter((point) => !Number.isNaN(point.seen));
  const labelled = seen.filter(({ x }) => x === chosenX || (hasBars && points.length <= FEW_BARS));
  const top = topOfAxis(chart);
  const scales = scalesFor(points, top);
  const drawSeen = hasBars ? bar : dot;
  const drawExact = hasBars ? levels : curve;
  return svg(
    "svg",
    { role: "img", "aria-label": t("chart-label", { x: labels.x, y: labels.y }) },
    ...axes(chart, top, scales),
    ...seen.map((point) => drawSeen(point, scales)),
    svg("g", { class: "exact" }, ...(showsExact ? drawExact(points, scales) : [])),
    ...labelled.map((point) => valueLabel(point, chart, scales)),
  );
}

/** A round number at or above every mark. */
function topOfAxis({ points, leastTop, unit }: Chart): number {
  const highest = Math.max(leastTop, ...points.flatMap(({ seen, exact }) => [seen || 0, exact]));
  return nice(0, unit === "share" ? Math.min(highest, 1) : highest, TICKS.y)[1];
}

function scalesFor(points: readonly Point[], top: number): Scales {
  const percent = (share: number): string => `${100 * share}%`;
  return {
    x: (value) => percent((value - points[0].x + 1 / 2) / points.length),
    y: (value) => percent(1 - value / top),
    width: (value) => percent(value / points.length),
    height: (value) => percent(value / top),
  };
}

function axes({ points, unit }: Chart, top: number, { x, y }: Scales): SVGElement[] {
  const everyX = points.map((point) => point.x);
  const xTicks =
    points.length <= FEW_BARS ? everyX : ticks(everyX[0], Math.max(...everyX), TICKS.x);
  return [
    ...ticks(0, top, TICKS.y).flatMap((value) => [
      svg("line", { class: value ? "grid" : "axis", x2: "100%", y1: y(value), y2: y(value) }),
      svg(
        "text",
        { class: "y-tick", y: y(value), dx: "-0.4em", dy: "0.35em" },
        formatValue(value, unit, 0),
      ),
    ]),
    ...xTicks.map((value) => svg("text", { x: x(value), y: "100%", dy: "1.2em" }, `${value}`)),
  ];
}

function bar(point: Point, { x, y, width, height }: Scales): SVGElement {
  const corner = { x: x(point.x - BAR_WIDTH / 2), y: y(point.seen) };
  return svg("rect", { ...corner, width: width(BAR_WIDTH), height: height(point.seen) });
}

function dot(point: Point, { x, y }: Scales): SVGElement {
  return svg("circle", { cx: x(point.x), cy: y(point.seen), r: "0.45em" });
}

/** A line at the height where each bar will settle. */
function levels(points: readonly Point[], { x, y }: Scales): SVGElement[] {
  return points
    .filter(({ exact }) => exact > 0)
    .map((point) =>
      svg("line", {
        x1: x(point.x - 1 / 2),
        x2: x(point.x + 1 / 2),
        y1: y(point.exact),
        y2: y(point.exact),
      }),
    );
}

function curve(points: readonly Point[], { x, y }: Scales): SVGElement[] {
  return pairs(points, (from, to) =>
    svg("line", { x1: x(from.x), y1: y(from.exact), x2: x(to.x), y2: y(to.exact) }),
  );
}

/** Labels a mark with its value. A bar's label goes at its foot, clear of the exact line. */
function valueLabel(point: Point, { unit, marks }: Chart, { x, y }: Scales): SVGElement {
  const isBar = marks === "bars";
  const place = { x: x(point.x), y: y(isBar ? 0 : point.seen), dy: "-0.8em" };
  const text = isBar ? formatValue(point.seen, unit, 0) : formatValue(point.seen, unit);
  return svg("text", { class: `value-of-${marks}`, ...place }, text);
}
