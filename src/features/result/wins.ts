// Who has won how often this evening. Wins stay with a person's id through any change of name,
// unless someone else turns up under the old name. While a person is away, their wins wait.

import { plainName } from "../../lib/text";
import type { Evening, WinCount } from "../../storage/evening";

const LONGEST_BREAK_MS = 6 * 60 * 60 * 1000;

/** Someone who can win. A computer that stands in for a person who left has no id. */
export interface Winner {
  readonly id?: number;
  readonly name: string;
}

export interface Seated extends Winner {
  readonly id: number;
}

/** An evening ends after a long break, and never at midnight. */
export function countsAt({ lastWinAt, counts }: Evening, time: Date): WinCount[] {
  return time.getTime() - lastWinAt < LONGEST_BREAK_MS ? counts : [];
}

/** Notes each new name and each newcomer. No wins move yet, since more names may be on their way. */
export function noteLineup(counts: readonly WinCount[], lineup: readonly Seated[]): WinCount[] {
  return counts.map((count) => {
    const person = lineup.find(({ id }) => id === count.id);
    if (!person) return count;
    return isSameName(count.name, person.name)
      ? { ...count, typedName: undefined, newestId: newestIn(lineup) }
      : { ...count, typedName: person.name };
  });
}

/** Gives everyone in the line-up their wins, by the names as they now stand. */
export function settle(counts: readonly WinCount[], lineup: readonly Seated[]): WinCount[] {
  const claims = claimsIn(counts, lineup);
  const unclaimed = new Set(counts.filter((count) => !claims.includes(count)));
  const seated = lineup.map(({ id, name }, seat) => {
    const claim = claims[seat];
    const own = [...unclaimed].find((count) => count.id === id);
    // Two who once sat side by side are two people, so their wins are never added up.
    const keepsOwn = own && (!claim || claim.newestId < id) && unclaimed.delete(own);
    const wins = (claim?.wins ?? 0) + (keepsOwn ? own.wins : 0);
    return { id, name, wins, newestId: newestIn(lineup) };
  });
  const waiting = [...unclaimed].filter(({ wins }) => wins > 0);
  return [...seated, ...waiting.map((count) => (isSeated(count, lineup) ? vacate(count) : count))];
}

/** For each seat, the count that its name has a claim to: a leaver's, or one whose name has changed seats. */
function claimsIn(
  counts: readonly WinCount[],
  lineup: readonly Seated[],
): (WinCount | undefined)[] {
  const claims: (WinCount | undefined)[] = [];
  for (const { id, name } of lineup) {
    const own = counts.find((count) => count.id === id);
    const mayBe = (count: WinCount): boolean =>
      own ? !isSameName(own.name, name) : count.newestId < id;
    const isFree = (count: WinCount): boolean => count !== own && !claims.includes(count);
    claims.push(
      counts.find((count) => isFree(count) && mayBe(count) && waitsFor(count, name, lineup)),
    );
  }
  return claims;
}

function waitsFor(count: WinCount, name: string, lineup: readonly Seated[]): boolean {
  const holder = lineup.find(({ id }) => id === count.id);
  if (holder) return isSameName(count.name, name) && !isSameName(holder.name, name);
  return [count.name, count.typedName ?? count.name].some((known) => isSameName(known, name));
}

/** Someone else has taken this person's seat, and its id with it. */
function vacate({ name, wins, newestId }: WinCount): WinCount {
  return { name, wins, newestId };
}

function isSeated(count: WinCount, lineup: readonly Seated[]): boolean {
  return lineup.some(({ id }) => id === count.id);
}

function newestIn(lineup: readonly Seated[]): number {
  return Math.max(...lineup.map(({ id }) => id));
}

export function winsOf(counts: readonly WinCount[], winner: Winner): number {
  return counts.find((count) => isFor(count, winner))?.wins ?? 0;
}

export function addWin(counts: readonly WinCount[], winner: Winner): WinCount[] {
  const own = counts.find((count) => isFor(count, winner)) ?? { ...winner, wins: 0, newestId: -1 };
  return [...counts.filter((count) => count !== own), { ...own, wins: own.wins + 1 }];
}

function isFor(count: WinCount, { id, name }: Winner): boolean {
  return count.id === id && (id !== undefined || isSameName(count.name, name));
}

function isSameName(first: string, second: string): boolean {
  return plainName(first) === plainName(second);
}
