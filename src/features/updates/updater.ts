// The one rule: the page reloads only if that loses nothing, and then carries on with its match.

import { hasStarted } from "../../game";
import { hashOf } from "../../hash";
import type { App } from "../../kit/app";
import type { Timer } from "../../pacing";
import { parseJson, readVersioned } from "../../parsing";
import type { Updates } from "../../platform/offline";
import { fromRecord, isTooLong, toRecord, type Match } from "../../record";

const CARRIED_KEY = "carried";
const TIME_TO_READ_MS = 1200;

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

interface Carried {
  readonly match: Match;
  /** The version that reloaded, and whether it did so to update. */
  readonly from: unknown;
  readonly toUpdate: boolean;
}

export class Updater {
  /** A reload that came back as the same version would only do so again. */
  private hasTriedInVain = false;
  private carry?: () => boolean;

  constructor(
    private readonly app: Pick<App, "table" | "store" | "tabStore" | "savedGames">,
    private readonly parts: UpdaterParts,
  ) {}

  start(): void {
    const { table } = this.app;
    this.carryOn();
    let { id } = table.match;
    table.subscribe((change) => {
      // A move can still be made while the page is leaving.
      this.carry?.();
      if (id !== table.match.id && !hasStarted(table.game)) this.updateBetweenGames();
      if (change === "move" && table.won) void this.parts.updates.check();
      id = table.match.id;
    });
  }

  /** For a part that can't be fetched. Answers whether a new version is the cause. */
  async updateNow(): Promise<boolean> {
    if (this.hasTriedInVain || (await this.parts.updates.check()) !== "other") return false;
    const willReload = this.pack(true);
    const next = willReload ? "Reloading…" : "Reloading now would lose what isn't saved.";
    this.parts.say(`There is a new version of Pig. ${next}`);
    if (willReload) this.parts.timer(() => this.reload(true), TIME_TO_READ_MS);
    return true;
  }

  /** Answers whether it has. With no server, a reload would end on the browser's error page. */
  async reloadIfReachable(): Promise<boolean> {
    return (await this.parts.updates.check()) !== "unreachable" && this.reload(false);
  }

  private updateBetweenGames(): void {
    const { updates, isBusy } = this.parts;
    if (updates.isReady() && !this.hasTriedInVain && !isBusy()) this.reload(true);
    else void updates.check();
  }

  private reload(toUpdate: boolean): boolean {
    const isSafe = this.pack(toUpdate);
    if (isSafe) this.parts.reload();
    return isSafe;
  }

  /** Packs the match for the next page, now and after any later move. Answers whether a reload is then safe. */
  private pack(toUpdate: boolean): boolean {
    const { table, store, tabStore } = this.app;
    if (store.hasUnsaved() || isTooLong(table.game)) return false;
    const note = { version: 1, from: hashOf(this.parts.version), toUpdate };
    this.carry = () =>
      tabStore.writeIfRoom(
        CARRIED_KEY,
        JSON.stringify({ ...note, record: toRecord(table.won ?? table.match) }),
      );
    return this.carry();
  }

  private carryOn(): void {
    const { table, tabStore, savedGames } = this.app;
    const carried = readCarried(tabStore.read(CARRIED_KEY) ?? "");
    if (!carried) return;
    tabStore.remove(CARRIED_KEY);
    table.take(savedGames.latest(carried.match) ?? carried.match);
    // A page always opens with a person in the first seat, but this one should carry on as it was.
    if (table.isComputer(0)) table.lineup.change(0, { kind: table.kindOf(0) });

    const isNew = carried.from !== hashOf(this.parts.version);
    this.hasTriedInVain = carried.toUpdate && !isNew;
    if (isNew) this.parts.say("This is a new version of Pig. Nothing was lost.");
  }
}

function readCarried(text: string): Carried | undefined {
  return readVersioned<Carried>(parseJson(text), 1, ({ record, from, toUpdate }) => {
    const { value: match, problem } = fromRecord(record);
    return problem ? { problem } : { value: { match, from, toUpdate: toUpdate === true } };
  }).value;
}
