import { byId, setAttributes, setContent } from "./dom";
import type { View } from "./scene";

interface Segment {
  readonly points: number;
  readonly target: number;
  /** The text inside the segment. */
  readonly label: string;
  /** What a screen reader calls it. */
  readonly name: string;
}

/** A player's two segments: the score, then the turn total. */
export function createProgressBar(player: number): View {
  const scoreBar = byId(`score--${player}`);
  const turnBar = byId(`current--${player}`);

  return ({ game, names }) => {
    const { target } = game;
    const hasWon = game.winner === player;
    const score = Math.min(game.scores[player], target);
    const turnTotal = game.toPlay === player ? game.turnTotal : 0;

    scoreBar.classList.toggle("bg-success", hasWon);
    drawSegment(scoreBar, {
      points: score,
      target,
      label: hasWon ? `${target} 🎉` : segmentLabel(score),
      name: `${names[player]}: score`,
    });
    drawSegment(turnBar, {
      points: turnTotal,
      target,
      label: segmentLabel(turnTotal),
      name: `${names[player]}: turn total`,
    });
  };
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
  wrapper.style.minWidth = label ? `${label.length + 1}ch` : "0";
  setAttributes(wrapper, {
    "aria-label": name,
    "aria-valuenow": points,
    "aria-valuemax": target,
    "aria-valuetext": `${points} of ${target}`,
  });
}
