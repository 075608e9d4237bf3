// The wins that an earlier version counted, by day and by seat, as the start of an evening.

import { localDate } from "../../dates";
import { readKeptGame } from "../../games/past-game";
import type { App } from "../../kit/app";
import { playerIn } from "../../lineup";
import { isFields, parseJson } from "../../parsing";
import { displayNames, isName } from "../../players";
import { isPlayerKind, type Seat } from "../../seats";
import { WINS } from "../../storage/wins";
import { EVENING, type Evening } from "./wins";

export function eveningFromOldWins({
  slotFor,
  store,
  now,
}: Pick<App, "slotFor" | "store" | "now">): Evening {
  const { sitting, lastId, wins } = slotFor(WINS).read();
  const parsed = parseJson(sitting);
  const [day, ...seats]: unknown[] = Array.isArray(parsed) ? parsed : [];
  if (seats.length === 0 || !seats.every(isSeat)) return EVENING.empty;

  // That version's count lasted all day, so today's carries on, however long ago the last win was.
  const finishedAt = Date.parse(readKeptGame(store, lastId)?.finishedAt ?? "") || 0;
  const lastWinAt = day === localDate(now()) ? now().getTime() : finishedAt;
  const names = displayNames(seats.map(playerIn));
  const counts = names.map((name, seat) => ({
    name,
    wins: Math.max(wins[seat] ?? 0, 0),
    newestId: -1,
  }));
  return { lastWinAt, lastId, counts };
}

function isSeat(data: unknown): data is Seat {
  return isFields(data) && isName(data.name) && isPlayerKind(data.kind);
}
