// At a hold, the points fly from the tray to the player's bar.

import { isRightToLeft } from "../i18n/language";
import { byId, element } from "../lib/dom";
import type { View } from "./scene";

const FLIGHT = { duration: 600, easing: "ease-in-out", fill: "both" } as const;

export function createFlyingPoints(): View {
  let frame = 0;

  return ({ endedTurn, cue, hasMotion }) => {
    // A tab in the background has no frames, and its game may move on before the next.
    cancelAnimationFrame(frame);
    if (!hasMotion || cue !== "held" || !endedTurn?.points) return;
    // The flight measures the page, so it waits for the frame that must lay that out anyway.
    frame = requestAnimationFrame(() => fly(endedTurn.points, byId(`score--${endedTurn.player}`)));
  };
}

function fly(points: number, bar: HTMLElement): void {
  const total = byId("turn-total");
  const from = total.getBoundingClientRect();
  // The segment is still sliding out, but its wrapper has its new width.
  const to = (bar.parentElement as HTMLElement).getBoundingClientRect();
  const tip = isRightToLeft() ? to.left + to.height / 2 : to.right - to.height / 2;
  const across = tip - from.x - from.width / 2;
  const up = to.y + to.height / 2 - from.y - from.height / 2;
  const transform = `translate(${across}px, ${up}px) scale(${to.height / from.height})`;
  const path = [
    { transform, opacity: 1, offset: 0.8 },
    { transform, opacity: 0 },
  ];

  const copy = element("b", { class: "flying", "aria-hidden": "true" }, String(points));
  const { fontSize } = getComputedStyle(total);
  Object.assign(copy.style, { left: `${from.x + from.width / 2}px`, top: `${from.y}px`, fontSize });
  document.body.append(copy);
  copy.animate(path, FLIGHT).onfinish = () => copy.remove();
}
