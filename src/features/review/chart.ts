// Each player's chance to win over a game, as a line in their colour.

import { element, nameElement, setAttributes, svg } from "../../lib/dom";
import { seatLabels } from "../../match/names";
import { colorOf } from "../../match/players";
import { turningPoints, type Reviewed } from "../../strategy/review";

/** Each colour has its own dashes, for readers who can't tell the colours apart. */
const DASHES = ["none", "7 4", "1 5", "12 5 1 5", "16 6", "4 7"];

/** In percent of the chart, from its top left. */
interface Point {
  readonly x: number;
  readonly y: number;
}

/** Draws the chart, and returns a function that moves its cursor to after a number of moves. */
export function drawChart(place: HTMLElement, { match, moves }: Reviewed): (step: number) => void {
  const steps = [moves[0].chances.before, ...moves.map(({ chances }) => chances.after)];
  const across = (step: number): number => (100 * step) / moves.length;
  const lines = match.players.map((_, player) =>
    steps.map((chances, step) => ({ x: across(step), y: 100 * (1 - chances[player]) })),
  );
  const colors = match.players.map((_, player) => colorOf(match.players, player));
  const [biggest] = turningPoints(moves, 1);
  const cursor = svg("line", { class: "chart-cursor", y1: 0, y2: "100%" });
  const label =
    "A chart of the chance to win. The slider under More about this game says the same.";
  const picture = svg(
    "svg",
    { role: "img", "aria-label": label },
    scale(),
    curves(lines, colors),
    cursor,
    marker(lines[biggest.player][biggest.index + 1]),
  );
  const legend = element(
    "p",
    { class: "chart-legend" },
    ...seatLabels(match).map((name, player) => legendEntry(name, colors[player])),
  );
  place.replaceChildren(picture, legend);

  return (step) => setAttributes(cursor, { x1: `${across(step)}%`, x2: `${across(step)}%` });
}

function scale(): SVGElement {
  const even = svg("line", { x2: "100%", y1: "50%", y2: "50%" });
  const top = svg("text", { x: 4, dy: "1.1em" }, "100%");
  return svg(
    "g",
    { class: "chart-scale" },
    even,
    top,
    svg("text", { x: 4, y: "100%", dy: "-0.4em" }, "0%"),
  );
}

/** Stretches to the chart's shape. The markers sit outside it, and so stay round. */
function curves(lines: readonly Point[][], colors: readonly number[]): SVGElement {
  const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none", overflow: "visible" };
  return svg("svg", stretched, ...lines.map((line, player) => curve(line, colors[player])));
}

function curve(line: readonly Point[], color: number): SVGElement {
  const points = line.map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(2)}`).join(" ");
  return svg("polyline", { points, class: `seat--${color}`, "stroke-dasharray": DASHES[color] });
}

function legendEntry(name: string, color: number): HTMLElement {
  const sample = curve(
    [0, 30].map((x) => ({ x, y: 4 })),
    color,
  );
  return element(
    "span",
    {},
    svg("svg", { width: 30, height: 8, "aria-hidden": "true" }, sample),
    " ",
    nameElement(name),
  );
}

function marker({ x, y }: Point): SVGElement {
  return svg(
    "g",
    { class: "chart-marker" },
    svg("circle", { cx: `${x}%`, cy: `${y}%`, r: "0.8em" }),
    svg("text", { x: `${x}%`, y: `${y}%`, dy: "0.35em" }, "★"),
  );
}
