// What the classroom page keeps between visits. It shares the game's settings.

import type { Problem } from "../parsing";
import { openLocalStore } from "../platform/storage";
import { openSettingsStore, SETTINGS } from "../storage/settings";
import { openSlot, type Format, type Slot } from "../storage/store";
import { byId, setContent } from "../views/dom";
import { showNotice } from "../views/notice";

const DAMAGED =
  "Something that this page had saved was damaged. It has been kept aside, and the page starts afresh.";
const NEWER =
  "A newer version of Pig has saved something here. Reload to use it: until then, it is not saved over.";

const store = openLocalStore();

export function slotFor<Value>(format: Format<Value>): Slot<Value> {
  return openSlot(store, format, (problem: Problem) =>
    showNotice(problem === "newer" ? NEWER : DAMAGED),
  );
}

export const settingsStore = openSettingsStore(slotFor(SETTINGS));

/** With storage blocked or full the page plays on from memory, and says so for as long as that lasts. */
export function warnIfNotSaving(): void {
  store.subscribe(() => {
    const failure = store.failure();
    setContent(
      byId("not-saving"),
      failure ? `Not saving: storage is ${failure}, so don't reload.` : "",
    );
  });
  for (const chance of ["click", "keyup"])
    document.addEventListener(chance, () => store.failure() && store.retry());
}
