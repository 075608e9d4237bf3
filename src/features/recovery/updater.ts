// Brings in a new version. The page reloads only if that loses nothing, and keeps its match.

import { hasStarted } from "../../game";
import { t } from "../../i18n/board";
import type { Updates } from "../../lib/offline";
import type { Timer } from "../../lib/timer";
import { isTooLong } from "../../match/match";
import { leaveReloadNote, takeReloadNote } from "../../storage/reload-note";
import type { Context } from "../context";

const TIME_TO_READ_MS = 1200;

interface UpdaterParts {
  readonly updates: Updates;
  /** Any text that tells the running version from every other. */
  readonly version: string;
  readonly reload: () => void;
  readonly say: (message: string) => void;
  /** Whether the player is typing, or in a dialog. */
  readonly isBusy: () => boolean;
  readonly timer: Timer;
}

export class Updater {
  /** A version that a reload has failed to bring, and would fail to bring again. */
  private unreachableVersion?: string;
  private isLeaving = false;

  constructor(
    private readonly context: Context,
    private readonly parts: UpdaterParts,
  ) {}

  start(): void {
    const { table } = this.context;
    this.restoreAfterReload();
    let { id } = table.match;
    table.subscribe((change) => {
      // A move can still be made while the page is leaving.
      if (this.isLeaving) this.saveReloadNote();
      if (id !== table.match.id && !hasStarted(table.game)) this.updateBetweenGames();
      if (change === "move" && table.wonMatch) void this.parts.updates.check();
      id = table.match.id;
    });
  }

  /** Updates after a failed download, if a new version is the cause. Returns whether it is. */
  async updateNow(): Promise<boolean> {
    if ((await this.parts.updates.check()) !== "other" || !this.isWorthReloading()) return false;
    const willReload = this.saveReloadNote();
    this.parts.say(willReload ? t("new-version-reloading") : t("new-version-waits"));
    if (willReload) this.parts.timer(() => this.reload(), TIME_TO_READ_MS);
    return true;
  }

  /** Reloads, unless the server can't be reached. Returns whether it could be. */
  async reloadIfReachable(): Promise<boolean> {
    if ((await this.parts.updates.check()) === "unreachable") return false;
    if (!this.reload()) this.parts.say(t("reload-would-lose"));
    return true;
  }

  private updateBetweenGames(): void {
    if (this.isWorthReloading() && !this.parts.isBusy()) this.reload();
    else void this.parts.updates.check();
  }

  private isWorthReloading(): boolean {
    const { updates } = this.parts;
    return updates.isReady() && updates.served() !== this.unreachableVersion;
  }

  private reload(): boolean {
    const isSafe = this.saveReloadNote();
    if (isSafe) this.parts.reload();
    return isSafe;
  }

  /** Saves the match for the next page, and returns whether a reload is then safe. */
  saveReloadNote(): boolean {
    const { table, data } = this.context;
    if (data.store.hasUnsaved() || isTooLong(table.game)) return false;
    const versions = { from: this.parts.version, to: this.parts.updates.served() };
    this.isLeaving = leaveReloadNote(data.tabStore, {
      ...versions,
      match: table.wonMatch ?? table.match,
    });
    return this.isLeaving;
  }

  private restoreAfterReload(): void {
    const { table, data } = this.context;
    const note = takeReloadNote(data.tabStore);
    if (!note) return;
    table.putOnBoard(data.unfinishedGames.latest(note.match) ?? note.match);

    if (note.from === this.parts.version) this.unreachableVersion = note.to;
    else this.parts.say(t("new-version-running"));
  }
}
