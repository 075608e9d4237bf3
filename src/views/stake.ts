// The stake beside the die, and its three moments: it grows, is banked, or is lost.

import type { Outcome, Turn } from "../replay";
import { byId, element, nameTag, setAttributes, setContent, type Content } from "./dom";
import type { Scene, View } from "./scene";
import { lastMoverOf } from "./status";

const FATES: Partial<Record<Outcome, string>> = { bust: "lost", held: "banked" };
const JUMP = [{ transform: "scale(1.35)" }, { transform: "none" }];
const FLIGHT_MS = 600;
const SPILL_ANGLES = [-50, 40, -25];

export function createStake(): View {
  const total = byId("turn-total");
  const lastTurn = byId("last-turn");

  return (scene) => {
    const { game, turns, cue, hasMotion } = scene;
    const turn = turns.at(-1);
    // These measure the page, so they go before any change to it.
    if (hasMotion && cue === "held" && turn?.points) bank(total, turn);
    if (hasMotion && cue === "bust" && turn?.points) spill(total, turn);
    if (hasMotion && cue === "rolled") total.animate(JUMP, { duration: 250, easing: "ease-out" });

    setContent(total, String(game.turnTotal));
    setAttributes(total, { "data-long": game.turnTotal >= 100 });
    setContent(lastTurn, ...(turn ? fateOf(scene, turn) : []));
    setAttributes(lastTurn, { "data-lost": turn?.outcome === "bust" });
  };
}

/** By name, since the tray has by now passed to the next player. */
function fateOf(scene: Scene, turn: Turn): Content[] {
  const verb = FATES[turn.outcome];
  return verb && turn.points ? [nameTag(lastMoverOf(scene, turn)), ` ${verb} ${turn.points}`] : [];
}

function bank(total: HTMLElement, { player, points }: Turn): void {
  const from = total.getBoundingClientRect();
  const to = byId(`current--${player}`).getBoundingClientRect();
  const across = to.x + to.width / 2 - from.x - from.width / 2;
  const up = to.y + to.height / 2 - from.y - from.height / 2;
  const transform = `translate(${across}px, ${up}px) scale(${to.height / from.height})`;
  fly(String(points), from, [
    { transform, opacity: 1, offset: 0.8 },
    { transform, opacity: 0 },
  ]);
  makeWay(total);
}

function spill(total: HTMLElement, { points }: Turn): void {
  const { x, y, width, height } = total.getBoundingClientRect();
  [...String(points)].forEach((digit, place, { length }) => {
    const angle = SPILL_ANGLES[place];
    fly(digit, { x: x + (place * width) / length, y, height }, [
      { transform: `translateY(-20%) rotate(${angle / 4}deg)`, opacity: 1, offset: 0.3 },
      { transform: `translate(${2 * angle}%, 140%) rotate(${2 * angle}deg)`, opacity: 0 },
    ]);
  });
  makeWay(total);
}

/** The new 0 waits until the old stake has gone. */
function makeWay(total: HTMLElement): void {
  total.animate({ opacity: [0, 0, 1] }, FLIGHT_MS);
}

function fly(text: string, from: Pick<DOMRect, "x" | "y" | "height">, path: Keyframe[]): void {
  const copy = element("b", { class: "flying", "aria-hidden": "true" }, text);
  copy.style.cssText = `left:${from.x}px;top:${from.y}px;font-size:${from.height}px`;
  document.body.append(copy);
  const flight = copy.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out", fill: "both" });
  flight.onfinish = () => copy.remove();
}
