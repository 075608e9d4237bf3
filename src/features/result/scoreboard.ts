// Keeps the evening's wins in storage, in step with the table.

import { playersFor } from "../../match/lineup";
import { winnerOf, type Match } from "../../match/match";
import { modeOf } from "../../match/modes";
import { COMPUTER_NAMES, displayNames } from "../../match/names";
import { isTakenOver, kindAt } from "../../match/players";
import { EVENING, type Evening, type WinCount } from "../../storage/evening";
import type { StoredValue } from "../../storage/stored-value";
import type { Context } from "../context";
import { addWin, countsAt, noteLineup, settle, winsOf, type Seated, type Winner } from "./wins";

export class Scoreboard {
  private readonly stored: StoredValue<Evening>;
  /** Whether there has been a move since the line-up last may have changed. */
  private isSettled = false;

  constructor(private readonly context: Context) {
    const { data, table } = context;
    this.stored = data.storedValue(EVENING);
    table.subscribe((change) => this.follow(change === "move" && table.mode.isClassic));
    // Counted at the move, and not when the die lands, so that a reload in between loses no win.
    table.subscribe(
      (change) => change === "move" && table.wonMatch && this.countWin(table.wonMatch),
    );
    this.follow(false);
  }

  /** Each seat's wins. Only the line-up's own games are part of the evening. */
  winsIn(match: Match): number[] {
    const counts = modeOf(match).isClassic ? this.counts() : [];
    return match.players.map((_, seat) => winsOf(counts, this.whoPlays(match, seat)));
  }

  hasWins(): boolean {
    return this.counts().some(({ wins }) => wins > 0);
  }

  private countWin(won: Match): void {
    if (!modeOf(won).isClassic || won.id === this.stored.read().lastId) return;
    const counts = addWin(this.counts(), this.whoPlays(won, winnerOf(won.game)));
    this.stored.write({ lastWinAt: this.context.data.now().getTime(), lastId: won.id, counts });
  }

  /** Returns the function that undoes it. */
  clear(): () => void {
    const before = this.stored.read();
    this.stored.write({ ...before, counts: [] });
    return () => this.stored.write(before);
  }

  /** The names count as final once play has begun. */
  private follow(hasPlayBegun: boolean): void {
    if (hasPlayBegun && this.isSettled) return;
    this.isSettled = hasPlayBegun;
    const evening = this.stored.read();
    const counts = hasPlayBegun ? this.counts() : noteLineup(evening.counts, this.lineup());
    const hasChanged = JSON.stringify(counts) !== JSON.stringify(evening.counts);
    if (hasChanged && this.hasWins()) this.stored.write({ ...evening, counts });
  }

  private counts(): WinCount[] {
    return settle(countsAt(this.stored.read(), this.context.data.now()), this.lineup());
  }

  private lineup(): Seated[] {
    const people = this.context.table.lineup.seats();
    const names = displayNames(playersFor(people));
    return people.map(({ id }, seat) => ({ id, name: names[seat] }));
  }

  /** A computer that finishes a game for someone who has left wins for itself. */
  private whoPlays({ players }: Match, seat: number): Winner {
    const kind = kindAt(players[seat].seatChanges);
    const { lineup } = this.context.table;
    const isStandIn =
      isTakenOver(players[seat]) && lineup.seats()[lineup.placeOf(players[seat])]?.kind !== kind;
    if (isStandIn && kind !== "human") return { name: COMPUTER_NAMES[kind] };
    return { id: players[seat].personId, name: displayNames(players)[seat] };
  }
}
