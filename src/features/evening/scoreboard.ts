// Keeps the evening's wins in storage, in step with the table.

import { winnerOf } from "../../games/past-game";
import type { App } from "../../kit/app";
import { isTakenOver } from "../../kit/leavers";
import { playersFor } from "../../lineup";
import { COMPUTER_NAMES, displayNames } from "../../players";
import type { Match } from "../../record";
import { kindAt } from "../../seats";
import type { Slot } from "../../storage/store";
import { modeOf } from "../../terms";
import { eveningFromOldWins } from "./old-wins";
import { addWin, countsAt, EVENING, noteLineup, settle, winsOf } from "./wins";
import type { Count, Evening, Seated, Winner } from "./wins";

export type ScoreboardNeeds = Pick<App, "now" | "slotFor" | "store" | "table">;

export class Scoreboard {
  private readonly slot: Slot<Evening>;
  /** Whether there has been a move since the line-up last may have changed. */
  private isSettled = false;

  constructor(private readonly app: ScoreboardNeeds) {
    const { slotFor, store, table } = app;
    this.slot = slotFor(EVENING);
    if (store.read(EVENING.key) === null) this.carryOnOldWins();
    table.subscribe((change) => this.follow(change === "move" && table.mode.allowsTableChanges));
    this.follow(false);
  }

  /** Each seat's wins. Only the line-up's own games are part of the evening. */
  winsIn(match: Match): number[] {
    const counts = modeOf(match).allowsTableChanges ? this.counts() : [];
    return match.players.map((_, seat) => winsOf(counts, this.whoPlays(match, seat)));
  }

  hasWins(): boolean {
    return this.counts().some(({ wins }) => wins > 0);
  }

  countWin(won: Match): void {
    if (!modeOf(won).allowsTableChanges || won.id === this.slot.read().lastId) return;
    const counts = addWin(this.counts(), this.whoPlays(won, winnerOf(won.game)));
    this.slot.write({ lastWinAt: this.app.now().getTime(), lastId: won.id, counts });
  }

  /** Gives the function that undoes it. */
  clear(): () => void {
    const before = this.slot.read();
    this.slot.write({ ...before, counts: [] });
    return () => this.slot.write(before);
  }

  private carryOnOldWins(): void {
    const evening = eveningFromOldWins(this.app);
    const counts = settle(evening.counts, this.lineup());
    if (evening.counts.length > 0) this.slot.write({ ...evening, counts });
  }

  /** The names count as final once play has begun. */
  private follow(hasPlayBegun: boolean): void {
    if (hasPlayBegun && this.isSettled) return;
    this.isSettled = hasPlayBegun;
    const evening = this.slot.read();
    const counts = hasPlayBegun ? this.counts() : noteLineup(evening.counts, this.lineup());
    const hasChanged = JSON.stringify(counts) !== JSON.stringify(evening.counts);
    if (hasChanged && this.hasWins()) this.slot.write({ ...evening, counts });
  }

  private counts(): Count[] {
    return settle(countsAt(this.slot.read(), this.app.now()), this.lineup());
  }

  private lineup(): Seated[] {
    const people = this.app.table.lineup.seats();
    const names = displayNames(playersFor(people));
    return people.map(({ id }, seat) => ({ id, name: names[seat] }));
  }

  /** A computer that finishes a game for someone who has left wins for itself. */
  private whoPlays({ players }: Match, seat: number): Winner {
    const kind = kindAt(players[seat].seatChanges);
    const { lineup } = this.app.table;
    const isStandIn =
      isTakenOver(players[seat]) && lineup.seats()[lineup.placeOf(players[seat])]?.kind !== kind;
    if (isStandIn && kind !== "human") return { name: COMPUTER_NAMES[kind] };
    return { id: players[seat].personId, name: displayNames(players)[seat] };
  }
}
