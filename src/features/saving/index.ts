// Follows what other tabs store, and keeps the player told while anything isn't saved.

import type { App } from "../../kit/app";
import type { Problem } from "../../parsing";
import { askToPersist, watchKeys, type SaveFailure } from "../../platform/storage";
import { timer } from "../../platform/timer";
import { isTooLong, MAX_MOVES_TEXT } from "../../record";
import { button, byId } from "../../views/dom";
import { showNotice, withdrawNotice } from "../../views/notice";

const RETRY_MS = 2000;
const TAKEN = "Your game has moved to another tab.";
const TOO_LONG = `This game has passed ${MAX_MOVES_TEXT} moves, so the rest of it won't be saved.`;

export function attachSaving(app: App): void {
  const { table, savedGames, settingsStore } = app;

  watchKeys(() => {
    savedGames.migrate();
    table.followOtherTabs();
    settingsStore.followOtherTabs();
  });
  table.subscribe((change) => {
    if (change === "taken") showNotice(TAKEN);
    if (change === "move") withdrawNotice(TAKEN);
  });
  app.scenes.subscribe(({ cue }) => {
    if (cue && cue !== "tumble") askToPersist();
  });
  app.unreadable.add((problem) => showNotice(unreadableText(problem)));
  watchUnsaved(app);
}

function unreadableText(problem: Problem): string {
  return problem === "newer"
    ? "Some saved data is from a newer version of Pig. It has been left as it is."
    : "Some saved data is damaged, and has been kept aside. The rest is unharmed.";
}

/** The reason is given once. The sign stays, and gives it again when pressed. */
function watchUnsaved({ store, table, offers }: App): void {
  const sign = button(explain, "Not saving");
  let reason = "";
  let cancelRetry: (() => void) | undefined;

  function explain(): void {
    const { exportGames } = offers;
    showNotice(reason, exportGames && store.hasUnsaved() ? { Export: exportGames } : {});
  }

  function draw(): void {
    const failure = store.failure();
    const next = isTooLong(table.game) ? TOO_LONG : failure ? failureText(failure) : "";
    cancelRetry?.();
    cancelRetry = failure && timer(() => store.retry(), RETRY_MS);
    if (next === reason) return;
    withdrawNotice(reason);
    reason = next;
    if (!reason) return sign.remove();
    byId("title").after(sign);
    explain();
  }

  sign.id = "unsaved";
  store.subscribe(draw);
  table.subscribe(draw);
  addEventListener("pagehide", () => store.retry());
  draw();
}

function failureText(cause: SaveFailure): string {
  return `Pig can't save, because this browser's storage is ${cause}. You can still play.`;
}
