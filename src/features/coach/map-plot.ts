// Where perfect play first holds, for every pair of scores.

import { nextPlayer } from "../../game";
import { t } from "../../i18n/dialogs";
import { formatList } from "../../i18n/format";
import { byId, element, nameElement, setContent } from "../../lib/dom";
import { clamp } from "../../lib/numbers";
import { onPointing } from "../../lib/pointing";
import type { Match } from "../../match/match";
import { nameOf } from "../../match/names";
import { countMoves } from "../../match/replay";
import { bestChoice } from "../../strategy/chances";
import type { Position } from "../../strategy/strategies";
import { cellOf, type Solution } from "../../strategy/turn";
import { legendItems, pixelFor } from "./map-colors";

/** The mover's score runs across, and the other player's runs up. */
interface Scores {
  readonly own: number;
  readonly other: number;
}

interface SolvedTarget {
  readonly solution: Solution;
  readonly target: number;
}

const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200];

const MOST_TICKS = 6;
/** How many points an arrow key moves the cursor with Shift. */
const LONG_STRIDE = 10;
const ARROWS: Partial<Record<string, Scores>> = {
  ArrowLeft: { own: -1, other: 0 },
  ArrowRight: { own: 1, other: 0 },
  ArrowDown: { own: 0, other: -1 },
  ArrowUp: { own: 0, other: 1 },
};

export class MapPlot {
  private solved?: SolvedTarget;
  private cursor: Scores = { own: 0, other: 0 };

  constructor(dialog: HTMLElement) {
    byId("map-legend").append(...legendItems());
    onPointing(byId("map-area"), ({ across, down }) => {
      const target = this.solved?.target ?? 0;
      this.moveCursor({ own: across * target, other: (1 - down) * target });
    });
    dialog.addEventListener("keydown", (event) => this.followArrowKey(event));
  }

  draw(solution: Solution, match: Match): void {
    const { game } = match;
    const scores = { own: game.scores[game.toPlay], other: game.scores[nextPlayer(game)] };
    this.solved = { solution, target: game.target };
    paint(byId("map-canvas"), this.solved);
    place(byId("map-now"), scores, this.solved);
    byId("map-ticks").replaceChildren(...createTicks(game.target));
    drawLabels(match, scores);
    this.moveCursor(scores);
  }

  private followArrowKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || !this.solved || event.altKey) return;
    event.preventDefault();
    const stride = event.shiftKey ? LONG_STRIDE : 1;
    const { own, other } = this.cursor;
    this.moveCursor({ own: own + stride * arrow.own, other: other + stride * arrow.other });
  }

  private moveCursor({ own, other }: Scores): void {
    if (!this.solved) return;
    const most = this.solved.target - 1;
    this.cursor = { own: clamp(Math.floor(own), most), other: clamp(Math.floor(other), most) };
    place(byId("map-cursor"), this.cursor, this.solved);
    drawReading(this.solved, this.cursor);
  }
}

function drawLabels({ game, players }: Match, scores: Scores): void {
  const nameIn = (seat: number): HTMLElement =>
    nameElement(nameOf(players, seat, countMoves(game)));
  setContent(byId("map-across"), ...t.parts("axis-score", { name: nameIn(game.toPlay) }));
  setContent(byId("map-up"), ...t.parts("axis-score", { name: nameIn(nextPlayer(game)) }));
  setContent(
    byId("map-position"),
    ...t.parts("map-position", { name: nameIn(game.toPlay), ...scores }),
  );
}

/** Creates about five ticks on each axis, at round scores. */
function createTicks(target: number): HTMLElement[] {
  const step = TICK_STEPS.find((size) => target <= MOST_TICKS * size) ?? target;
  return Array.from({ length: Math.ceil(target / step) }, (_, index) => index * step).flatMap(
    (score) =>
      (["left", "bottom"] as const).map((side) => {
        const tick = element("span", { class: `tick-${side}` }, String(score));
        tick.style[side] = centreOf(score, target);
        return tick;
      }),
  );
}

/** Paints one pixel for each pair of scores. The style sheet stretches the canvas. */
function paint(canvas: HTMLCanvasElement, { solution, target }: SolvedTarget): void {
  const palette = Uint32Array.from({ length: target }, (_, firstHold) => pixelFor(firstHold));
  const image = new ImageData(target, target);
  const pixels = new Uint32Array(image.data.buffer);
  for (let own = 0; own < target; own++) {
    // Down a column, the other player needs 1 point, then 2, and so on: the solution's own order.
    const top = cellOf(solution, target - own, 1);
    for (let row = 0; row < target; row++) {
      pixels[row * target + own] = palette[solution.firstHold[top + row]];
    }
  }
  canvas.width = canvas.height = target;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

function place(marker: HTMLElement, { own, other }: Scores, { target }: SolvedTarget): void {
  marker.style.left = centreOf(own, target);
  marker.style.bottom = centreOf(other, target);
}

/** How far along an axis the middle of a score's cell is, as a CSS percentage. */
function centreOf(score: number, target: number): string {
  return `${(100 * (score + 0.5)) / target}%`;
}

function drawReading({ solution, target }: SolvedTarget, { own, other }: Scores): void {
  const advice = describeHolds(solution, { need: target - own, otherNeed: target - other });
  setContent(
    byId("map-reading"),
    ...t.parts("map-reading", { own, other, advice: element("b", {}, advice) }),
  );
}

/** Lists where the best choice changes, as in "first hold at 22, roll again from 27". */
function describeHolds(
  solution: Solution,
  { need, otherNeed }: Omit<Position, "turnTotal">,
): string {
  const firstHold = solution.firstHold[cellOf(solution, need, otherNeed)];
  if (!firstHold) return t("map-never-hold");
  const steps = [t("map-first-hold", { total: firstHold })];
  let last = "hold";
  for (let turnTotal = firstHold + 1; turnTotal < need; turnTotal++) {
    const choice = bestChoice(solution, { need, otherNeed, turnTotal });
    if (choice !== last) steps.push(t(`map-from-${choice}`, { total: turnTotal }));
    last = choice;
  }
  return formatList(steps);
}
