// The keys of the days. They are apart from the days' formats, which a first visit doesn't load.

import type { Store } from "./store";

export const DAY_PREFIX = "day:";
export const LOG_PREFIX = "daily:";

export function hasPlayedAnyDay(store: Store): boolean {
  return [DAY_PREFIX, LOG_PREFIX].some((prefix) => store.keys(prefix).length > 0);
}
