// The count of wins as an earlier version kept it: by seat, for one day and one table.

import { seatOf } from "../lineup";
import { DAMAGED, type Fields, type Parsed } from "../parsing";
import type { Match } from "../record";
import { jsonFormat } from "./store";

export interface Tally {
  /** The day, and each seat's name and kind. Any change in it starts the count again. */
  readonly sitting: string;
  /** The game counted last, so that none counts twice. */
  readonly lastId: string;
  readonly wins: readonly number[];
}

export const WINS = jsonFormat<Tally>({
  key: "wins",
  empty: { sitting: "", lastId: "", wins: [] },
  readers: [readTally],
});

/** @deprecated The page counts wins by person, in features/evening/. */
export function countWin(tally: Tally, { id, players, game }: Match, day: string): Tally {
  if (id === tally.lastId) return tally;
  const sitting = JSON.stringify([day, ...players.map(seatOf)]);
  const before = sitting === tally.sitting ? tally.wins : [];
  const wins = players.map((_, player) => (before[player] ?? 0) + Number(player === game.winner));
  return { sitting, lastId: id, wins };
}

function readTally({ sitting, lastId, wins }: Fields): Parsed<Tally> {
  if (typeof sitting !== "string" || typeof lastId !== "string") return DAMAGED;
  return Array.isArray(wins) && wins.every(Number.isInteger)
    ? { value: { sitting, lastId, wins } }
    : DAMAGED;
}
