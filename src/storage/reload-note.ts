// What a page leaves, in the tab's own store, for the page that a reload brings.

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

/** Returns whether there was room. */
export function leaveReloadNote(tabStore: Store, { match, from, to }: ReloadNote): boolean {
  return tabStore.writeIfRoom(
    KEY,
    JSON.stringify({ version: 1, from, to, record: toRecord(match) }),
  );
}

/** A note is read only once. */
export function takeReloadNote(tabStore: Store): ReloadNote | null {
  const { value } = parse(fromJson(versioned(NoteSchema)), tabStore.read(KEY));
  tabStore.remove(KEY);
  return value ? { match: value.record, from: value.from, to: value.to } : null;
}
