// Tells the player, on either page, when data can't be saved or read.

import { t } from "../i18n/common";
import { byId } from "../lib/dom";
import { timer } from "../lib/timer";
import type { StoredData } from "../storage/stored-data";
import { showNotice, withdrawNotice } from "./notice";

const RETRY_MS = 2000;

interface SaveWarningOptions {
  /** Describes anything besides the storage that keeps the page from saving. */
  readonly otherReason?: () => string | null;
  /** Offered as a way to keep what is unsaved. */
  readonly onExport?: () => void;
}

/** Keeps trying to save, and says once why it can't. The Not saving button says it again. */
export class SaveWarning {
  private reason: string | null = null;
  private cancelRetry?: () => void;

  constructor(
    private readonly data: StoredData,
    private readonly options: SaveWarningOptions = {},
  ) {}

  start(): void {
    const { store, unreadable } = this.data;
    byId("unsaved").addEventListener("click", () => this.explain());
    addEventListener("pagehide", () => store.retry());
    unreadable.add((problem) =>
      showNotice(problem === "newer" ? t("saved-data-is-newer") : t("saved-data-is-damaged")),
    );
    store.subscribe(() => this.update());
    this.update();
  }

  update(): void {
    const { store } = this.data;
    const failure = store.whyUnsaved();
    this.cancelRetry?.();
    if (failure) this.cancelRetry = timer(() => store.retry(), RETRY_MS);
    this.show(this.options.otherReason?.() ?? (failure ? t(`storage-is-${failure}`) : null));
  }

  private show(reason: string | null): void {
    if (reason === this.reason) return;
    if (this.reason) withdrawNotice(this.reason);
    this.reason = reason;
    byId("unsaved").hidden = reason === null;
    this.explain();
  }

  private explain(): void {
    const { onExport } = this.options;
    const actions =
      onExport && this.data.store.hasUnsaved() ? { [t("export")]: onExport } : undefined;
    if (this.reason) showNotice(this.reason, { actions });
  }
}
