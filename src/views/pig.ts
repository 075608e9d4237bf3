// The pigs of both pages. A seat's pig takes the game to heart.

import { isOver } from "../game";
import { setAttributes, svg } from "../lib/dom";
import { kindOf, type PlayerKind } from "../match/players";
import drawings from "./pigs.svg?raw";
import type { Scene } from "./scene";

export type Mood = "calm" | "keen" | "tense" | "glum" | "glad";

/** The turn total at which a pig sits up, and the one at which it sweats. */
const MOOD_THRESHOLDS = { keen: 8, tense: 18 } as const;

/** Every pig on the page refers to these. */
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
  dressPig(picture, mood, kind);
  return picture;
}

export function createPig(picture: Element): (scene: Scene, player: number) => void {
  return (scene, player) => dressPig(picture, moodOf(scene, player), kindOf(scene.players[player]));
}

export function dressPig(picture: Element, mood: Mood, kind: PlayerKind): void {
  const [, face, hat] = picture.children;
  setAttributes(face, { href: `#pig-${mood}` });
  setAttributes(hat, { href: kind !== "human" && `#pig-${kind}` });
}

/** A pig goes on feeling its last turn until its next one comes round. */
function moodOf({ game, turns }: Scene, player: number): Mood {
  if (isOver(game)) return game.winner === player ? "glad" : "glum";
  if (game.toPlay === player) {
    if (game.turnTotal >= MOOD_THRESHOLDS.tense) return "tense";
    return game.turnTotal >= MOOD_THRESHOLDS.keen ? "keen" : "calm";
  }
  const last = turns.filter((turn) => turn.player === player).at(-1);
  if (last?.outcome === "bust" || last?.outcome === "wiped") return "glum";
  return last?.points ? "glad" : "calm";
}
