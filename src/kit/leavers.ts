import type { Player } from "../players";

/** Whether the computer was given this seat in mid-game, as it is when its person leaves. */
export function isTakenOver({ seatChanges }: Player): boolean {
  const last = seatChanges.at(-1);
  return last !== undefined && last.from > 0 && last.kind !== "human";
}
