// The chance to win over a game, as a line in each colour. A star marks a choice to look at.

import { t } from "../../i18n/dialogs";
import { formatPercent } from "../../i18n/format";
import { element, nameElement, setAttributes, svg } from "../../lib/dom";
import type { Match } from "../../match/match";
import { seatsPlayedHere } from "../../match/modes";
import { seatLabels } from "../../match/names";
import { colorOf } from "../../match/players";
import { ownWorstChoices, type Reviewed } from "../../strategy/review";

/** Each colour has its own dashes, for readers who can't tell the colours apart. */
const DASHES = ["none", "7 4", "1 5", "12 5 1 5", "16 6", "4 7"];

/** In percent of the chart, from its top left. */
interface Point {
  readonly x: number;
  readonly y: number;
}

interface Line {
  readonly color: number;
  readonly points: readonly Point[];
}

/** Draws the chart, and returns a function that moves its cursor to after a number of moves. */
export function drawChart(place: HTMLElement, reviewed: Reviewed): (step: number) => void {
  const { match, moves } = reviewed;
  const steps = [moves[0].chances.before, ...moves.map(({ chances }) => chances.after)];
  const across = (step: number): number => (100 * step) / moves.length;
  const lines = chartedSeats(match).map((seat) => ({
    seat,
    color: colorOf(match.players, seat),
    points: steps.map((chances, step) => ({ x: across(step), y: 100 * (1 - chances[seat]) })),
  }));
  const markers = ownWorstChoices(reviewed).map(({ player, index }) =>
    marker((lines.find(({ seat }) => seat === player) ?? lines[0]).points[index]),
  );
  const cursor = svg("line", { class: "chart-cursor", y1: 0, y2: "100%" });
  const picture = svg(
    "svg",
    { role: "img", "aria-label": t("chances-chart") },
    scale(),
    curves(lines),
    cursor,
    ...markers,
  );
  const legend = lines.map(({ seat, color }) => legendEntry(seatLabels(match)[seat], color));

  place.replaceChildren(picture, element("p", { class: "chart-legend" }, ...legend));
  return (step) => setAttributes(cursor, { x1: `${across(step)}%`, x2: `${across(step)}%` });
}

/** The seats that get a line. With two players, one line shows both chances. */
function chartedSeats(match: Match): number[] {
  const seats = [...match.players.keys()];
  return seats.length > 2 ? seats : [seatsPlayedHere(match)[0] ?? 0];
}

function scale(): SVGElement {
  const even = svg("line", { x2: "100%", y1: "50%", y2: "50%" });
  const top = svg("text", { x: 4, dy: "1.1em" }, formatPercent(1, 0));
  return svg(
    "g",
    { class: "chart-scale" },
    even,
    top,
    svg("text", { x: 4, y: "100%", dy: "-0.4em" }, formatPercent(0, 0)),
  );
}

/** Draws the lines in an SVG that stretches. The markers are outside it, and so stay round. */
function curves(lines: readonly Line[]): SVGElement {
  const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none", overflow: "visible" };
  return svg("svg", stretched, ...lines.map(({ points, color }) => curve(points, color)));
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
