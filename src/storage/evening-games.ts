// Finds the evening's games: the latest run of classic games with no long break in or after it.

import * as v from "valibot";
import { modeOf } from "../match/modes";
import {
  finishedGameKeys,
  finishedGameText,
  parseFinishedGame,
  peekFinishingTime,
  type FinishedGame,
} from "./finished-games";
import { CountSchema, fromJson, IdSchema, parse } from "./format";
import type { Store } from "./store";

export const LONGEST_BREAK_MS = 6 * 60 * 60 * 1000;

/**
 * An index of the evening's games, which spares reading every game. It is only a cache, and is
 * rebuilt if it is missing or if the store no longer holds `gameCount` games.
 */
const INDEX_KEY = "evening-index";
const IndexSchema = fromJson(v.object({ gameCount: CountSchema, ids: v.array(IdSchema) }));

type Index = v.InferOutput<typeof IndexSchema>;

/** A stored game that is replayed only if its time puts it in the evening. */
interface Candidate {
  readonly time: number;
  read(): FinishedGame | undefined;
}

/** Newest first. */
export function listEveningGames(store: Store, now: Date): FinishedGame[] {
  const keys = finishedGameKeys(store);
  const index = readIndex(store);
  const texts =
    index.gameCount === keys.length
      ? index.ids.map((id) => finishedGameText(store, id))
      : keys.map((key) => store.read(key));
  const games = findLatestRun(
    now,
    texts.map((text) => toCandidate(text ?? "")),
  );
  const current = { gameCount: keys.length, ids: games.map(({ id }) => id) };
  if (JSON.stringify(current) !== JSON.stringify(index)) writeIndex(store, current);
  return games;
}

/** Adds a game that has just been stored. */
export function addToEveningIndex(store: Store, id: string): void {
  const { gameCount, ids } = readIndex(store);
  writeIndex(store, { gameCount: gameCount + 1, ids: [id, ...ids] });
}

/** Forces a rebuild, after a change that may have left the number of games as it was. */
export function dropEveningIndex(store: Store): void {
  store.remove(INDEX_KEY);
}

/** Walks back from now until a long break. It skips games that a wrong clock dated ahead. */
function findLatestRun(now: Date, candidates: readonly Candidate[]): FinishedGame[] {
  const run: FinishedGame[] = [];
  let began = now.getTime();
  const newestFirst = candidates
    .filter(({ time }) => time < began + LONGEST_BREAK_MS)
    .sort((a, b) => b.time - a.time);
  for (const { time, read } of newestFirst) {
    if (began - time >= LONGEST_BREAK_MS) break;
    const game = read();
    if (!game || !modeOf(game).isClassic) continue;
    run.push(game);
    began = Math.min(began, time);
  }
  return run;
}

function toCandidate(text: string): Candidate {
  return { time: peekFinishingTime(text), read: () => parseFinishedGame(text).value };
}

function readIndex(store: Store): Index {
  return parse(IndexSchema, store.read(INDEX_KEY)).value ?? { gameCount: 0, ids: [] };
}

function writeIndex(store: Store, index: Index): void {
  store.writeIfRoom(INDEX_KEY, JSON.stringify(index));
}
