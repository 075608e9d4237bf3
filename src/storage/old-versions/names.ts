// Earlier releases counted stars under the default names, in English.

import { computerName, numberedName } from "../../match/names";
import { COMPUTER_KINDS, type Seat } from "../../match/players";

const NUMBERED = /^Player ([1-6])$/;
const LEVELS = { easy: "Easy Pig", steady: "Steady Pig", perfect: "Perfect Pig" } as const;

export function oldNameOf({ name, kind }: Seat, seat: number): string {
  return name || (kind === "human" ? `Player ${seat + 1}` : LEVELS[kind]);
}

/** Translates an English default name, such as "Player 2". Any other name is unchanged. */
export function todaysNameOf(oldName: string): string {
  const [, number] = NUMBERED.exec(oldName) ?? [];
  const level = COMPUTER_KINDS.find((kind) => LEVELS[kind] === oldName);
  if (number) return numberedName(Number(number));
  return level ? computerName(level) : oldName;
}
