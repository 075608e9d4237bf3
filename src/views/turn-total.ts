// The turn total beside the die, and what became of the last one.

import type { Outcome, Turn } from "../replay";
import { byId, nameElement, setAttributes, setContent, type Content } from "./dom";
import type { Scene, View } from "./scene";
import { lastMoverOf } from "./status";

const FATES: Partial<Record<Outcome, string>> = { bust: "lost", held: "banked" };
const JUMP = [{ transform: "scale(1.35)" }, { transform: "none" }];

export function createTurnTotal(): View {
  const total = byId("turn-total");
  const lastTurn = byId("last-turn");

  return (scene) => {
    const { game, turns, cue, hasMotion } = scene;
    const turn = turns.at(-1);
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
  return verb && turn.points
    ? [nameElement(lastMoverOf(scene, turn)), ` ${verb} ${turn.points}`]
    : [];
}
