// One person's accuracy, game by game.

import { element, svg } from "../../lib/dom";

const BEST = 100;
/** The chart's floor is a multiple of this. */
const STEP = 10;
/** The share of the width that the axis's numbers take, in percent. */
const MARGIN = 14;

/** Takes the accuracies oldest first. */
export function progressChart(accuracies: readonly number[]): Element[] {
  const floor = Math.min(STEP * Math.floor(Math.min(...accuracies) / STEP), BEST - STEP);
  const down = (accuracy: number): string => `${(100 * (BEST - accuracy)) / (BEST - floor)}%`;
  const gap = (100 - MARGIN) / Math.max(accuracies.length - 1, 1);
  const points = accuracies.map((accuracy, game) => ({
    x: `${MARGIN + game * gap}%`,
    y: down(accuracy),
  }));

  const guides = [BEST, floor].flatMap((level) => [
    svg("line", { class: "guide", x1: `${MARGIN}%`, x2: "100%", y1: down(level), y2: down(level) }),
    svg("text", { y: down(level), dy: "0.35em" }, String(level)),
  ]);
  const line = points.flatMap(({ x, y }, game) => {
    const from = points[game - 1] ?? { x, y };
    return [
      svg("line", { x1: from.x, y1: from.y, x2: x, y2: y }),
      svg("circle", { cx: x, cy: y, r: 2.5 }),
    ];
  });

  const figures = accuracies.map((accuracy) => accuracy.toFixed(1));
  const label = `Accuracy, oldest game first: ${figures.join(", ")}`;
  const chart = svg(
    "svg",
    { class: "progress-chart", role: "img", "aria-label": label },
    ...guides,
    ...line,
  );
  return [
    chart,
    element(
      "small",
      {},
      "Accuracy by game. Latest: ",
      element("b", {}, figures[figures.length - 1]),
    ),
  ];
}
