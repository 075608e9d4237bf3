// Tells the player when data can't be saved or read, or when another tab has taken their game.

import type { App } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import type { Problem } from "../../parsing";
import { timer } from "../../platform/timer";
import { isTooLong, MAX_MOVES_TEXT } from "../../record";
import { button } from "../../views/dom";
import { showNotice, withdrawNotice } from "../../views/notice";
import { showIf } from "../../views/places";
import styles from "./warnings.scss?inline";

const RETRY_MS = 2000;
const TAKEN = "Your game has moved to another tab.";
const NEWER = "Some saved data is from a newer version of Pig. It has been left as it is.";
const DAMAGED = "Some saved data is damaged. Pig has put it to one side, and the rest is safe.";

type Needs = Pick<App, "services" | "store" | "table">;

interface Warnings {
  ofTakenGame(id: string): void;
  ofUnreadableData(problem: Problem): void;
}

export function start(app: Needs): Warnings {
  const { table } = app;
  let takenId = "";

  addStyles(styles);
  watchUnsaved(app);
  table.subscribe(() => table.match.id === takenId && withdrawNotice(TAKEN));
  return {
    ofTakenGame(id) {
      takenId = id;
      if (table.match.id !== id) showNotice(TAKEN);
    },
    ofUnreadableData: (problem) => showNotice(problem === "newer" ? NEWER : DAMAGED),
  };
}

/** The reason is given once. The sign stays, and gives it again when pressed. */
function watchUnsaved(app: Needs): void {
  const { store, table, services } = app;
  const sign = Object.assign(button(explain, "Not saving"), { id: "unsaved" });
  let reason = "";
  let cancelRetry: (() => void) | undefined;

  function explain(): void {
    const { exportGames } = services;
    const canExport = exportGames && store.hasUnsaved();
    showNotice(reason, canExport ? { actions: { Export: exportGames } } : {});
  }

  function draw(): void {
    const next = whyUnsaved(app);
    cancelRetry?.();
    cancelRetry = store.failure() && timer(() => store.retry(), RETRY_MS);
    if (next === reason) return;
    withdrawNotice(reason);
    reason = next;
    showIf(reason !== "", "header", sign);
    if (reason) explain();
  }

  store.subscribe(draw);
  table.subscribe(draw);
  addEventListener("pagehide", () => store.retry());
  draw();
}

function whyUnsaved({ store, table }: Needs): string {
  if (isTooLong(table.game))
    return `This game has passed ${MAX_MOVES_TEXT} moves, so the rest of it won't be saved.`;
  const cause = store.failure();
  return cause
    ? `Pig can't save, because this browser's storage is ${cause}. You can still play.`
    : "";
}
