// Progress as a line: a person's accuracy game by game, and the five calls day by day.

import { t } from "../../i18n/dialogs";
import { formatNumber } from "../../i18n/format";
import { byId, element, svg } from "../../lib/dom";
import { areCallsDone, countRightCalls, type Day } from "../../storage/day";
import { CALLS_A_DAY } from "../../strategy/quiz-positions";
import { MOST_CHARTED } from "./standings";

const BEST_ACCURACY = 100;
/** The accuracy chart's floor is a multiple of this. */
const STEP = 10;
/** The share of the width that the axis's numbers take, in percent. */
const MARGIN = 14;

interface Scale {
  readonly floor: number;
  readonly top: number;
}

/** Charts a person's accuracy game by game. Give the oldest first. */
export function accuracyChart(accuracies: readonly number[]): Element[] {
  const floor = Math.min(STEP * Math.floor(Math.min(...accuracies) / STEP), BEST_ACCURACY - STEP);
  const figures = accuracies.map((accuracy) => formatNumber(accuracy, 1));
  const label = t("accuracy-chart", { figures: figures.join("; ") });
  const caption = createCaption(t("latest-accuracy"), figures[figures.length - 1]);
  return [lineChart(accuracies, { floor, top: BEST_ACCURACY }, label), caption];
}

/** Charts the daily calls, which stay hard when accuracy nears 100. Give the newest day first. */
export function drawCallsChart(days: readonly Day[]): void {
  const scores = days.filter(areCallsDone).slice(0, MOST_CHARTED).map(countRightCalls).reverse();
  const label = t("calls-chart", { figures: scores.join("; ") });
  byId("calls-part").hidden = scores.length === 0;
  byId("calls-chart").replaceChildren(
    lineChart(scores, { floor: 0, top: CALLS_A_DAY }, label),
    createCaption(t("latest-calls"), String(scores.at(-1))),
  );
}

function createCaption(label: string, figure: string): HTMLElement {
  return element("small", {}, label, " ", element("b", {}, figure));
}

function lineChart(values: readonly number[], { floor, top }: Scale, label: string): SVGElement {
  const down = (value: number): string => `${(100 * (top - value)) / (top - floor)}%`;
  const gap = (100 - MARGIN) / Math.max(values.length - 1, 1);
  const points = values.map((value, index) => ({ x: `${MARGIN + index * gap}%`, y: down(value) }));
  const guides = [top, floor].flatMap((level) => [
    svg("line", { class: "guide", x1: `${MARGIN}%`, x2: "100%", y1: down(level), y2: down(level) }),
    svg("text", { y: down(level), dy: "0.35em" }, String(level)),
  ]);
  const line = points.flatMap(({ x, y }, index) => {
    const from = points[index - 1] ?? { x, y };
    return [
      svg("line", { x1: from.x, y1: from.y, x2: x, y2: y }),
      svg("circle", { cx: x, cy: y, r: 2.5 }),
    ];
  });
  return svg(
    "svg",
    { class: "progress-chart", role: "img", "aria-label": label },
    ...guides,
    ...line,
  );
}
