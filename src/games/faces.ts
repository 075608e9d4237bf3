import { FACES } from "../game";
import type { Match } from "../record";
import { turnsOf } from "../replay";
import { kindAt } from "../seats";

/** How often each face came up, from 1 to 6, by who rolled it. */
export type FaceCounts = Record<"people" | "computer", number[]>;

/** Practice at a daily game throws the same dice again, so it is left out. */
export function facesIn({ game, players, daily }: Match): FaceCounts {
  const counts = { people: FACES.map(() => 0), computer: FACES.map(() => 0) };
  let move = 0;
  for (const { player, faces, outcome } of daily?.attempt === "practice" ? [] : turnsOf(game)) {
    for (const face of faces) {
      const isPerson = kindAt(players[player].seatChanges, move++) === "human";
      counts[isPerson ? "people" : "computer"][face - 1]++;
    }
    if (outcome === "held") move++;
  }
  return counts;
}
