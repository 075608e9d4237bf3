// Draws the pigs on both pages. A player's pig shows how their game is going.

import { isOver } from "../game";
import { setAttributes, svg } from "../lib/dom";
import { kindOf, type PlayerKind } from "../match/players";
import drawings from "./pigs.svg?raw";
import type { Scene } from "./scene";

export type Mood = "calm" | "keen" | "tense" | "glum" | "glad";

/** The turn totals at which a pig sits up, and starts to sweat. */
const MOOD_THRESHOLDS = { keen: 8, tense: 18 } as const;

/** Adds the SVG symbols that every pig on the page refers to. */
export function addPigDrawings(): void {
  document.body.insertAdjacentHTML("beforeend", drawings);
}

/** With no colour, the pig has no disc behind it. */
export function pigPicture(
  color: number | null,
  kind: PlayerKind,
  mood: Mood = "calm",
): SVGElement {
  const look = color === null ? "pig" : `pig seat--${color}`;
  const layers = [svg("use", { href: "#pig" }), svg("use", {}), svg("use", {})];
  const picture = svg(
    "svg",
    { class: look, viewBox: "0 0 64 64", "aria-hidden": "true" },
    ...layers,
  );
  setPigLook(picture, mood, kind);
  return picture;
}

export function createPig(picture: Element): (scene: Scene, player: number) => void {
  return (scene, player) =>
    setPigLook(picture, chooseMood(scene, player), kindOf(scene.players[player]));
}

export function setPigLook(picture: Element, mood: Mood, kind: PlayerKind): void {
  const [, face, hat] = picture.children;
  setAttributes(face, { href: `#pig-${mood}` });
  setAttributes(hat, { href: kind !== "human" && `#pig-${kind}` });
}

/** Between its turns, a pig keeps the mood that its last turn left. */
function chooseMood({ game, turns }: Scene, player: number): Mood {
  if (isOver(game)) return game.winner === player ? "glad" : "glum";
  if (game.toPlay === player) {
    if (game.turnTotal >= MOOD_THRESHOLDS.tense) return "tense";
    return game.turnTotal >= MOOD_THRESHOLDS.keen ? "keen" : "calm";
  }
  const last = turns.filter((turn) => turn.player === player).at(-1);
  if (last?.outcome === "bust" || last?.outcome === "wiped") return "glum";
  return last?.points ? "glad" : "calm";
}
