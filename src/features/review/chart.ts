// The first player's chance to win over a game, in SVG.

import { seatNames } from "../../games/credit";
import { turningPoints, type Reviewed, type ReviewedMove } from "../../strategy/review";
import { element, nameTag, setAttributes, type Content } from "../../views/dom";

export const TURNING_POINTS = 3;

/** In percent of the chart, from its top left. */
interface Point {
  readonly x: number;
  readonly y: number;
}

/** Draws the chart, and returns a function that moves its cursor to after a number of moves. */
export function drawChart(place: HTMLElement, { match, moves }: Reviewed): (step: number) => void {
  const points = pointsOf(moves);
  const markers = turningPoints(moves, TURNING_POINTS).map(({ index }, rank) =>
    marker(points[index + 1], rank + 1),
  );
  const cursor = svg("line", { class: "chart-cursor", y1: 0, y2: "100%" });
  const label = "A chart of the chance to win. The slider and the lists below say the same.";
  const picture = svg(
    "svg",
    { role: "img", "aria-label": label },
    curve(points),
    cursor,
    ...markers,
  );
  const [top, bottom] = seatNames(match).map((name, player) =>
    element(
      "p",
      { class: `chart-side side-${player}` },
      player ? "▼ " : "▲ ",
      nameTag(name),
      " wins",
    ),
  );
  place.replaceChildren(top, picture, bottom);

  return (step) => setAttributes(cursor, { x1: `${points[step].x}%`, x2: `${points[step].x}%` });
}

function pointsOf(moves: readonly ReviewedMove[]): Point[] {
  const afterEach = moves.map(({ player, chance }) =>
    player === 0 ? chance.after : 1 - chance.after,
  );
  return [moves[0].chance.before, ...afterEach].map((chance, step) => ({
    x: (100 * step) / moves.length,
    y: 100 * (1 - chance),
  }));
}

/** Stretches to the chart's shape. The markers sit outside it, and so stay round. */
function curve(points: readonly Point[]): SVGElement {
  const line = points.map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(2)}`).join(" ");
  // A nested svg clips its content, which gives each half of the area its own colour.
  const halves = [0, 50].map((y, player) =>
    svg(
      "svg",
      {
        class: `side-${player}`,
        y,
        height: 50,
        viewBox: `0 ${y} 100 50`,
        preserveAspectRatio: "none",
      },
      svg("polygon", { points: `0,50 ${line} 100,50` }),
    ),
  );
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    ...halves,
    svg("line", { class: "chart-even", x2: 100, y1: 50, y2: 50 }),
    svg("polyline", { points: line }),
  );
}

function marker({ x, y }: Point, number: number): SVGElement {
  return svg(
    "g",
    { class: "chart-marker" },
    svg("circle", { cx: `${x}%`, cy: `${y}%`, r: "0.8em" }),
    svg("text", { x: `${x}%`, y: `${y}%`, dy: "0.35em" }, String(number)),
  );
}

function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Content[]
): SVGElement {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}
