import { byId, setAttributes, setContent } from "./dom";
import type { View } from "./scene";

export interface Segment {
  readonly points: number;
  readonly target: number;
  /** The text inside the segment. */
  readonly label: string;
  /** What a screen reader calls it. */
  readonly name: string;
}

const GROWTH = { duration: 350, easing: "ease-out" };

/** A player's two segments: the score, then the turn total. */
export function createProgressBar(player: number): View {
  const scoreBar = byId(`score--${player}`);
  const turnBar = byId(`current--${player}`);

  return ({ game, labels, turns, cue, hasMotion }) => {
    const { target } = game;
    const hasWon = game.winner === player;
    const score = Math.min(game.scores[player], target);
    const turnTotal = game.toPlay === player ? game.turnTotal : 0;

    scoreBar.classList.toggle("bg-success", hasWon);
    drawSegment(scoreBar, {
      points: score,
      target,
      label: hasWon ? `${target} 🎉` : segmentLabel(score),
      name: `${labels[player]}: score`,
    });
    drawSegment(turnBar, {
      points: turnTotal,
      target,
      label: segmentLabel(turnTotal),
      name: `${labels[player]}: turn total`,
    });

    const turn = turns.at(-1);
    if (!hasMotion || turn?.player !== player || turn.points === 0) return;
    if (cue === "rolled") grow(turnBar, Number(turn.faces.at(-1)) / turnTotal);
    if (cue === "held") grow(scoreBar, turn.points / score);
  };
}

/** Zero shows as an empty segment, not as "0". */
export function segmentLabel(points: number): string {
  return points === 0 ? "" : String(points);
}

/** In a stacked bar, Bootstrap wants the width and the values on the segment's wrapper. */
export function drawSegment(bar: HTMLElement, { points, target, label, name }: Segment): void {
  const wrapper = bar.parentElement as HTMLElement;
  setContent(bar, label);
  wrapper.style.width = `${(100 * points) / target}%`;
  wrapper.style.minWidth = label ? `calc(${label.length + 0.7} * var(--digit))` : "0";
  setAttributes(wrapper, {
    "aria-label": name,
    "aria-valuenow": points,
    "aria-valuemax": target,
    "aria-valuetext": `${points} of ${target}`,
  });
}

/** The segment has its new width at once, and slides out to it by the share that is new. */
function grow(bar: HTMLElement, share: number): void {
  bar.animate({ transform: [`translateX(${-100 * share}%)`, "none"] }, GROWTH);
}
