// Hears of what other tabs store.

import { debounce } from "../lib/timer";
import { KEY_PREFIX } from "./store";

/** An import in another tab changes keys by the thousand, with gaps shorter than this. */
const QUIET_MS = 250;

/** Calls back whenever another tab may have changed a key that matters. */
export function watchKeys(
  onChange: () => void,
  matters: (key: string) => boolean = () => true,
): void {
  addEventListener("storage", ({ key }) => {
    // No key means that everything was cleared.
    if (!key || (key.startsWith(KEY_PREFIX) && matters(key.slice(KEY_PREFIX.length)))) onChange();
  });
  // A tab that was asleep, or a page that was left and come back to, has missed its events.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) onChange();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) onChange();
  });
}

/** Like `watchKeys`, but calls back only once, when another tab has finished a run of changes. */
export function watchKeysUntilQuiet(onChange: () => void): void {
  watchKeys(debounce(onChange, QUIET_MS));
}
