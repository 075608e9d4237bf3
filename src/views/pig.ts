// A seat's pig, which takes the game to heart. index.html has the drawings, apart from the hats.

import { isOver } from "../game";
import { kindAt, type PlayerKind } from "../seats";
import { setAttributes } from "./dom";
import hats from "./hats.svg?no-inline";
import type { Scene } from "./scene";

export type Mood = "calm" | "keen" | "tense" | "glum" | "glad";

/** The turn total at which a pig sits up, and the one at which it sweats. */
const MOOD_THRESHOLDS = { keen: 8, tense: 18 } as const;

export function createPig(picture: Element): (scene: Scene, player: number) => void {
  return (scene, player) =>
    dressPig(picture, moodOf(scene, player), kindAt(scene.players[player].seatChanges));
}

export function dressPig(picture: Element, mood: Mood, kind: PlayerKind): void {
  const [, face, hat] = picture.children;
  setAttributes(face, { href: `#pig-${mood}` });
  setAttributes(hat, { href: kind !== "human" && `${hats}#${kind}` });
}

/** A pig goes on feeling its last turn until its next one comes round. */
function moodOf({ game, turns }: Scene, player: number): Mood {
  if (isOver(game)) return game.winner === player ? "glad" : "glum";
  if (game.toPlay === player) {
    if (game.turnTotal >= MOOD_THRESHOLDS.tense) return "tense";
    return game.turnTotal >= MOOD_THRESHOLDS.keen ? "keen" : "calm";
  }
  const last = turns.filter((turn) => turn.player === player).at(-1);
  if (last?.outcome === "bust") return "glum";
  return last?.points ? "glad" : "calm";
}
