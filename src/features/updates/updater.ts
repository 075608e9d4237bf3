// The one rule: the page reloads only if that loses nothing, and then carries on with its match.

import { hasStarted } from "../../game";
import type { App } from "../../kit/app";
import type { Timer } from "../../pacing";
import { parseJson, readVersioned } from "../../parsing";
import type { Updates } from "../../platform/offline";
import { fromRecord, isTooLong, toRecord, type Match } from "../../record";

const RELOAD_NOTE_KEY = "carried";
const TIME_TO_READ_MS = 1200;

export type UpdaterNeeds = Pick<App, "table" | "store" | "tabStore" | "savedGames">;

export interface UpdaterParts {
  readonly updates: Updates;
  /** Any text that tells the running version from every other. */
  readonly version: string;
  readonly reload: () => void;
  readonly say: (message: string) => void;
  /** Whether the player is typing, or in a dialog. */
  readonly isBusy: () => boolean;
  readonly timer: Timer;
}

/** What a page leaves for the one that a reload brings. */
interface ReloadNote {
  readonly match: Match;
  /** The version that reloaded, and the one that it expected to get. */
  readonly from: unknown;
  readonly to: unknown;
}

export class Updater {
  /** A version that a reload has failed to bring, and would fail to bring again. */
  private unreachableVersion: unknown;
  private isLeaving = false;

  constructor(
    private readonly app: UpdaterNeeds,
    private readonly parts: UpdaterParts,
  ) {}

  start(): void {
    const { table } = this.app;
    this.carryOn();
    let { id } = table.match;
    table.subscribe((change) => {
      // A move can still be made while the page is leaving.
      if (this.isLeaving) this.saveReloadNote();
      if (id !== table.match.id && !hasStarted(table.game)) this.updateBetweenGames();
      if (change === "move" && table.won) void this.parts.updates.check();
      id = table.match.id;
    });
  }

  /** For code that can't be downloaded. Answers whether a new version is the cause. */
  async updateNow(): Promise<boolean> {
    if ((await this.parts.updates.check()) !== "other" || !this.isWorthReloading()) return false;
    const willReload = this.saveReloadNote();
    const next = willReload ? "Reloading…" : "Reloading now would lose what isn't saved.";
    this.parts.say(`There is a new version of Pig. ${next}`);
    if (willReload) this.parts.timer(() => this.reload(), TIME_TO_READ_MS);
    return true;
  }

  /** Answers whether it has. With no server, a reload would end on the browser's error page. */
  async reloadIfReachable(): Promise<boolean> {
    return (await this.parts.updates.check()) !== "unreachable" && this.reload();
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

  /** Saves the match for the next page, and answers whether a reload is then safe. */
  private saveReloadNote(): boolean {
    const { table, store, tabStore } = this.app;
    if (store.hasUnsaved() || isTooLong(table.game)) return false;
    const versions = { from: this.parts.version, to: this.parts.updates.served() };
    const note = { version: 1, ...versions, record: toRecord(table.won ?? table.match) };
    this.isLeaving = tabStore.writeIfRoom(RELOAD_NOTE_KEY, JSON.stringify(note));
    return this.isLeaving;
  }

  private carryOn(): void {
    const { table, tabStore, savedGames } = this.app;
    const note = readReloadNote(tabStore.read(RELOAD_NOTE_KEY) ?? "");
    tabStore.remove(RELOAD_NOTE_KEY);
    if (!note) return;
    table.take(savedGames.latest(note.match) ?? note.match);
    // A page opens with a person at the table, but this one should carry on as it was.
    if (table.isComputer(0)) table.setKind(0, table.kindOf(0));

    if (note.from === this.parts.version) this.unreachableVersion = note.to;
    else this.parts.say("This is a new version of Pig. Nothing was lost.");
  }
}

function readReloadNote(text: string): ReloadNote | undefined {
  return readVersioned<ReloadNote>(parseJson(text), 1, ({ record, from, to }) => {
    const { value: match, problem } = fromRecord(record);
    return problem ? { problem } : { value: { match, from, to } };
  }).value;
}
