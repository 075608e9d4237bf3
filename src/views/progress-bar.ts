import { rulesOf } from "../house-rules";
import { t } from "../i18n/board";
import { isRightToLeft } from "../i18n/language";
import { byId, element, setAttributes, setContent } from "../lib/dom";
import { lastThrow, type Turn } from "../match/replay";
import type { Scene, View } from "./scene";

/** What one player's bar shows. */
interface Bar {
  readonly name: string;
  readonly score: number;
  readonly turnTotal: number;
  readonly target: number;
}

/** The two elements of a bar. */
interface Segments {
  readonly scoreBar: HTMLElement;
  readonly turnBar: HTMLElement;
}

interface Segment {
  readonly points: number;
  readonly target: number;
  /** The text inside the segment. */
  readonly label: string;
  /** What a screen reader calls it. */
  readonly name: string;
}

/** In widths of a digit. */
const LABEL_PADDING = 0.7;
const GROWTH = { duration: 350, easing: "ease-out" };

const SHAKE = { transform: [0, -2, 2, -1, 1, 0].map((percent) => `translateX(${percent}%)`) };

export function createProgressBar(player: number): View {
  const scoreBar = byId(`score--${player}`);
  const turnBar = byId(`current--${player}`);
  const track = scoreBar.closest(".progress-stacked") as HTMLElement;

  return (scene) => {
    const { game, labels, turns, hasMotion } = scene;
    const score = game.scores[player];
    const turnTotal = game.toPlay === player ? game.turnTotal : 0;
    drawBar({ scoreBar, turnBar }, { name: labels[player], score, turnTotal, target: game.target });
    setAttributes(track, { "data-moment": chooseHighlight(scene, player) });
    const turn = turns.at(-1);
    if (hasMotion && turn?.player === player) {
      animateMove({ scoreBar, turnBar, track }, scene, turn);
    }
  };
}

/** A roll grows the turn total, a hold grows the score, and a lost score shakes the bar. */
function animateMove(
  parts: Segments & { track: HTMLElement },
  { game, cue }: Scene,
  turn: Turn,
): void {
  if (turn.points === 0) return;
  if (cue === "held") grow(parts.scoreBar, turn.points / turn.score);
  if (cue === "wiped") parts.track.animate(SHAKE, GROWTH);
  if (cue === "rolled") {
    const gain = Number(rulesOf(game).effectOf(lastThrow(game)));
    grow(parts.turnBar, gain / turn.points);
  }
}

/** Under house rules, a bar is marked after a bonus throw, and after a lost score. */
function chooseHighlight({ activePlayer, bonus, endedTurn }: Scene, player: number): string | null {
  if (player !== activePlayer) return null;
  if (endedTurn?.outcome === "wiped") return "wiped";
  return bonus ? "bonus" : null;
}

/** Two segments: the score, which turns green at the target, and then the turn total. */
function drawBar({ scoreBar, turnBar }: Segments, bar: Bar): void {
  const { name, score, turnTotal, target } = bar;
  const hasWon = score >= target;
  scoreBar.classList.toggle("bg-success", hasWon);
  drawSegment(scoreBar, {
    points: Math.min(score, target),
    target,
    label: hasWon ? `${target} 🎉` : segmentLabel(score),
    name: t("score-of", { name }),
  });
  drawSegment(turnBar, {
    points: turnTotal,
    target,
    label: segmentLabel(turnTotal),
    name: t("turn-total-of", { name }),
  });
}

/** Zero shows as an empty segment, not as "0". */
function segmentLabel(points: number): string {
  return points === 0 ? "" : String(points);
}

/** In a stacked bar, Bootstrap wants the width and the values on the segment's wrapper. */
function drawSegment(bar: HTMLElement, { points, target, label, name }: Segment): void {
  const wrapper = bar.parentElement as HTMLElement;
  setContent(bar, label);
  wrapper.style.width = `${(100 * points) / target}%`;
  // However few its points, a segment is wide enough for its label.
  wrapper.style.minWidth = label ? `calc(${label.length + LABEL_PADDING} * var(--digit))` : "0";
  setAttributes(wrapper, {
    "aria-label": name,
    "aria-valuenow": points,
    "aria-valuemax": target,
    "aria-valuetext": t("points-of-target", { points, target }),
  });
}

/** Slides a segment out by the share that is new. A `transform` needs no layout. */
function grow(bar: HTMLElement, share: number): void {
  const backward = isRightToLeft() ? 100 : -100;
  bar.animate({ transform: [`translateX(${backward * share}%)`, "none"] }, GROWTH);
}

/** Creates a bar like those on the players' cards, for use in a dialog. */
export function createBarPicture(bar: Bar): HTMLElement {
  const scoreBar = element("div", { class: "progress-bar score" });
  const turnBar = element("div", { class: "progress-bar turn-total progress-bar-striped" });
  const wrappers = [scoreBar, turnBar].map((segment) =>
    element("div", { class: "progress", role: "progressbar" }, segment),
  );
  drawBar({ scoreBar, turnBar }, bar);
  return element("div", { class: "progress-stacked" }, ...wrappers);
}
