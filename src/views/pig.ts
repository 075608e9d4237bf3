// A seat's pig, which takes the game to heart. index.html has the drawings.

import { isOver } from "../game";
import { kindAt, type PlayerKind } from "../seats";
import { setAttributes } from "./dom";
import type { Scene } from "./scene";

export type Mood = "calm" | "keen" | "tense" | "glum" | "glad";

/** The stake at which a pig sits up, and the one at which it sweats. */
const NERVES = { keen: 8, tense: 18 } as const;

export function createPig(picture: Element): (scene: Scene, player: number) => void {
  return (scene, player) =>
    dressPig(picture, moodOf(scene, player), kindAt(scene.players[player].seatChanges));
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
    if (game.turnTotal >= NERVES.tense) return "tense";
    return game.turnTotal >= NERVES.keen ? "keen" : "calm";
  }
  const last = turns.filter((turn) => turn.player === player).at(-1);
  if (last?.outcome === "bust") return "glum";
  return last?.points ? "glad" : "calm";
}
