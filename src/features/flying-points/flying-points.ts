// The turn total leaves the tray: it flies to its bar at a hold, and spills at a 1.

import type { App } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import { byId, element } from "../../views/dom";
import styles from "./flying-points.scss?inline";

const FLIGHT = { duration: 600, easing: "ease-in-out", fill: "both" } as const;
const SPILL_ANGLES = [-50, 40, -25];

export function start({ scenes }: Pick<App, "scenes">): void {
  const total = byId("turn-total");
  let frame = 0;

  addStyles(styles);
  scenes.subscribe(({ turns, cue, hasMotion }) => {
    // A tab in the background has no frames, and its game may move on before the next.
    cancelAnimationFrame(frame);
    const turn = turns.at(-1);
    if (!hasMotion || !turn?.points || (cue !== "held" && cue !== "bust")) return;
    const bar = byId(`score--${turn.player}`);
    // It measures the page, so it waits for the frame that must lay that out anyway.
    frame = requestAnimationFrame(() =>
      cue === "held" ? bank(total, turn.points, bar) : spill(total, turn.points),
    );
  });
}

function bank(total: HTMLElement, points: number, bar: HTMLElement): void {
  const from = total.getBoundingClientRect();
  // The segment is still sliding out, but its wrapper has its new width.
  const to = (bar.parentElement as HTMLElement).getBoundingClientRect();
  const across = to.right - to.height / 2 - from.x - from.width / 2;
  const up = to.y + to.height / 2 - from.y - from.height / 2;
  const transform = `translate(${across}px, ${up}px) scale(${to.height / from.height})`;
  const path = [
    { transform, opacity: 1, offset: 0.8 },
    { transform, opacity: 0 },
  ];
  coverWith(total, points).animate(path, FLIGHT);
}

function spill(total: HTMLElement, points: number): void {
  [...coverWith(total, points).children].forEach((digit, place) => {
    const angle = SPILL_ANGLES[place];
    const path = [
      { transform: `translateY(-20%) rotate(${angle / 4}deg)`, opacity: 1, offset: 0.3 },
      { transform: `translate(${2 * angle}%, 140%) rotate(${2 * angle}deg)`, opacity: 0 },
    ];
    digit.animate(path, FLIGHT);
  });
}

/** Lays the old turn total over the new 0, which waits unseen until that has gone. */
function coverWith(total: HTMLElement, points: number): HTMLElement {
  const { x, y, width } = total.getBoundingClientRect();
  const digits = [...String(points)].map((digit) => element("span", {}, digit));
  const cover = element("b", { class: "flying", "aria-hidden": "true" }, ...digits);
  const { fontSize } = getComputedStyle(total);
  Object.assign(cover.style, { left: `${x + width / 2}px`, top: `${y}px`, fontSize });
  document.body.append(cover);
  total.animate({ opacity: [0, 0, 1] }, FLIGHT.duration).onfinish = () => cover.remove();
  return cover;
}
