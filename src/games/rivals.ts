import type { Game } from "../game";

/** The other seats, from the highest score down. */
export function rivalsOf({ scores }: Game, player: number): number[] {
  const others = [...scores.keys()].filter((seat) => seat !== player);
  return others.sort((a, b) => scores[b] - scores[a]);
}
