// Keys that earlier releases wrote. What they hold moves to today's keys when the page opens.

import * as v from "valibot";
import { localDate } from "../../lib/dates";
import type { Match } from "../../match/match";
import { countMoves } from "../../match/replay";
import { EVENING } from "../evening";
import { hasFinishedGame, readFinishedGame } from "../finished-games";
import {
  CountSchema,
  fromJson,
  IdSchema,
  jsonFormat,
  parse,
  SeatSchema,
  versioned,
  type Format,
} from "../format";
import { LinkNotes } from "../link-notes";
import { UnfinishedRecordSchema } from "../record";
import type { Store } from "../store";
import type { StoredData } from "../stored-data";
import { oldNameOf } from "./names";

/** Every game in progress, newest first, in one list. A game that has ended has no record. */
const SaveSchema = v.object({ record: v.nullable(UnfinishedRecordSchema) });
const SAVED_LIST = jsonFormat<object | null>({
  key: "saved",
  empty: null,
  schema: v.object({ games: v.array(SaveSchema) }),
});

/** The games that can be read in such a list, even if it is damaged elsewhere. */
const SoundGamesSchema = fromJson(
  versioned(v.object({ games: v.array(v.fallback(SaveSchema, { record: null })) })),
);

/** The id of one game by link whose result had not been sent. */
const UNSENT_RESULT: Format<string | null> = {
  key: "unsent-result",
  empty: null,
  schema: IdSchema,
  format: String,
};

/** The wins of one day and one table, by seat. */
const WinsSchema = v.object({
  sitting: fromJson(v.tupleWithRest([v.string()], SeatSchema)),
  lastId: v.string(),
  wins: v.array(CountSchema),
});
const WINS = jsonFormat<v.InferOutput<typeof WinsSchema> | null>({
  key: "wins",
  empty: null,
  schema: WinsSchema,
});

/** Moves each old key's data to today's keys. It is safe to interrupt, and to run again. */
export function moveOldKeys(data: StoredData): void {
  moveSavedList(data);
  moveUnsentResult(data);
  moveWins(data);
}

function moveSavedList(data: StoredData): void {
  const { store, unfinishedGames } = data;
  const games = parse(SoundGamesSchema, store.read(SAVED_LIST.key)).value?.games ?? [];
  const isNew = (match: Match): boolean => {
    const known = unfinishedGames.latest(match);
    return known
      ? countMoves(match.game) > countMoves(known.game)
      : !hasFinishedGame(store, match.id);
  };
  unfinishedGames.add(...games.flatMap(({ record }) => record ?? []).filter(isNew));
  // Reading a damaged list moves it aside, so that comes after its readable games are copied.
  if (data.storedValue(SAVED_LIST).read()) removeOnceSaved(store, SAVED_LIST.key);
}

function moveUnsentResult(data: StoredData): void {
  const id = data.storedValue(UNSENT_RESULT).read();
  if (!id) return;
  new LinkNotes(data).update(id, { shared: 0 });
  removeOnceSaved(data.store, UNSENT_RESULT.key);
}

function moveWins({ store, storedValue, now }: StoredData): void {
  const old = store.read(EVENING.key) === null && storedValue(WINS).read();
  if (!old) return;
  const {
    sitting: [day, ...seats],
    lastId,
    wins,
  } = old;
  // The old count lasted all day, so today's count carries on however long ago its last win was.
  const finishedAt = Date.parse(readFinishedGame(store, lastId)?.finishedAt ?? "") || 0;
  const clearedAt = day === localDate(now()) ? now().getTime() : finishedAt;
  const names = seats.map(oldNameOf);
  const carried = names.map((name, seat) => ({ name, wins: wins[seat] ?? 0 }));
  storedValue(EVENING).write({ clearedAt, carried });
  removeOnceSaved(store, WINS.key);
}

/** Removes an old key, unless storage is full and that key is the only lasting copy. */
function removeOnceSaved(store: Store, key: string): void {
  if (!store.hasUnsaved()) store.remove(key);
}
