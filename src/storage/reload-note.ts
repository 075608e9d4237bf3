// The note that carries the game on the board across a reload, in the tab's own store.

import * as v from "valibot";
import type { Match } from "../match/match";
import { fromJson, parse, versioned } from "./format";
import { RecordSchema, toRecord } from "./record";
import type { Store } from "./store";

const KEY = "carried";

interface ReloadNote {
  readonly match: Match;
  /** The version that reloaded, and the version that it expected to get. */
  readonly from?: string;
  readonly to?: string;
}

const NoteSchema = v.object({
  record: RecordSchema,
  from: v.optional(v.string()),
  to: v.optional(v.string()),
});

/** Saves the note, and returns whether there was room. */
export function leaveReloadNote(tabStore: Store, { match, from, to }: ReloadNote): boolean {
  return tabStore.writeIfRoom(
    KEY,
    JSON.stringify({ version: 1, from, to, record: toRecord(match) }),
  );
}

/** Reads the note and removes it. */
export function takeReloadNote(tabStore: Store): ReloadNote | null {
  const { value } = parse(fromJson(versioned(NoteSchema)), tabStore.read(KEY));
  tabStore.remove(KEY);
  return value ? { match: value.record, from: value.from, to: value.to } : null;
}
