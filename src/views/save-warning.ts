// Tells the player, on either page, when data can't be saved or read.

import { t } from "../i18n/common";
import { byId } from "../lib/dom";
import { timer } from "../lib/timer";
import type { SaveFailure } from "../storage/store";
import type { StoredData } from "../storage/stored-data";
import { showNotice, withdrawNotice } from "./notice";

const RETRY_MS = 2000;

interface SaveWarningOptions {
  /** Something else that keeps the page from saving, in a sentence. */
  readonly otherReason?: () => string | null;
  /** Offered as a way to keep what is unsaved. */
  readonly onExport?: () => void;
}

/**
 * Keeps trying to save, and says once why it can't. The Not saving button stays, and says it again.
 * Returns the function that draws the warning, for when `otherReason` may have changed.
 */
export function connectSaveWarning(
  { store, unreadable }: StoredData,
  { otherReason, onExport }: SaveWarningOptions = {},
): () => void {
  const sign = byId("unsaved");
  let reason: string | null = null;
  let cancelRetry: (() => void) | undefined;

  function explain(): void {
    const actions = onExport && store.hasUnsaved() ? { [t("export")]: onExport } : undefined;
    if (reason) showNotice(reason, { actions });
  }

  function draw(): void {
    const next = otherReason?.() ?? describeFailure(store.failure());
    cancelRetry?.();
    cancelRetry = store.failure() && timer(() => store.retry(), RETRY_MS);
    if (next === reason) return;
    if (reason) withdrawNotice(reason);
    reason = next;
    sign.hidden = reason === null;
    explain();
  }

  sign.addEventListener("click", explain);
  addEventListener("pagehide", () => store.retry());
  unreadable.add((problem) =>
    showNotice(problem === "newer" ? t("saved-data-is-newer") : t("saved-data-is-damaged")),
  );
  store.subscribe(draw);
  draw();
  return draw;
}

function describeFailure(cause?: SaveFailure): string | null {
  return cause ? t(`storage-is-${cause}`) : null;
}
