// Counts each person's games and wins from finished games. The same name is the same person.

import { isOver } from "../game";
import { t } from "../i18n/common";
import { isSameName, normalizeName, numberNamesakes } from "../lib/text";
import { hasChangedHands, type Match, type PlayedSeat } from "./match";
import { modeOf } from "./modes";
import { computerName, defaultName, displayNames } from "./names";
import { kindOf, startingKindOf } from "./players";
import { editPlayer } from "./seating";

export interface Renaming {
  readonly from: string;
  readonly to: string;
}

export interface Wins {
  /** The name as it was written in their newest game. */
  readonly name: string;
  readonly wins: number;
}

export interface Standing extends Wins {
  /** The seats that they played from start to finish, newest first. */
  readonly seats: readonly PlayedSeat[];
}

/** Groups games, given newest first, by person. A seat that changed hands counts for nobody. */
export function countStandings(games: readonly Match[]): Standing[] {
  const byName = new Map<string, { name: string; seats: PlayedSeat[] }>();
  for (const match of games.filter((each) => modeOf(each).countsInStandings)) {
    listPeople(match).forEach((name, player) => {
      if (hasChangedHands(match, player)) return;
      const person = byName.get(normalizeName(name)) ?? { name, seats: [] };
      person.seats.push({ match, player });
      byName.set(normalizeName(name), person);
    });
  }
  return [...byName.values()].map((person) => ({
    ...person,
    wins: person.seats.filter(isWin).length,
  }));
}

/** Adds up the wins under each name, and sorts by most wins. Names with none are left out. */
export function addUpWins(counts: readonly Wins[]): Wins[] {
  const byName = new Map<string, Wins>();
  for (const { name, wins } of counts.filter((count) => count.wins > 0)) {
    const earlier = byName.get(normalizeName(name)) ?? { name, wins: 0 };
    byName.set(normalizeName(name), { name: earlier.name, wins: earlier.wins + wins });
  }
  return [...byName.values()].sort((a, b) => b.wins - a.wins);
}

export function winsOf(everyone: readonly Wins[], name: string): number {
  return everyone
    .filter((each) => isSameName(each.name, name))
    .reduce((sum, { wins }) => sum + wins, 0);
}

export function isPersonsSeat({ match, player }: PlayedSeat): boolean {
  return startingKindOf(match.players[player]) === "human";
}

export function isWin({ match, player }: PlayedSeat): boolean {
  return match.game.winner === player;
}

/**
 * Names who has each seat: a person by name, or the computer by level. Namesakes are numbered.
 * Seats that changed hands are numbered last, so that a stand-in never takes another player's
 * stars.
 */
export function listPeople(match: Match): string[] {
  const seats = [...match.players.keys()];
  const order = [false, true].flatMap((changed) =>
    seats.filter((seat) => hasChangedHands(match, seat) === changed),
  );
  const names = numberNamesakes(order.map((seat) => namePerson(match, seat)));
  return seats.map((seat) => names[order.indexOf(seat)]);
}

/** Renames a person in a match. It is unchanged if they aren't in it, or if both names are. */
export function renameInMatch<Played extends Match>(match: Played, { from, to }: Renaming): Played {
  const names = numberNamesakes(match.players.map((_, seat) => nameAsTyped(match, seat)));
  const [seat, namesake] = [from, to].map((wanted) =>
    names.findIndex((name) => isSameName(name, wanted)),
  );
  if (seat < 0 || (namesake >= 0 && namesake !== seat)) return match;
  // A default name such as "Player 1" is stored as empty, so that it follows the language.
  const name = to === defaultName(match.players, seat) ? "" : to;
  return { ...match, players: editPlayer(match, seat, { name }).players };
}

/** Names whoever played a seat, even if it was handed over after their last move. */
function namePerson(match: Match, seat: number): string {
  const isSettled = isOver(match.game) && !hasChangedHands(match, seat);
  const player = match.players[seat];
  const kind = isSettled ? startingKindOf(player) : kindOf(player);
  return kind === "human" ? nameAsTyped(match, seat) : computerName(kind);
}

function nameAsTyped(match: Match, seat: number): string {
  const { players } = match;
  if (players[seat].name) return players[seat].name;
  // An unnamed friend by link must not be counted as this device's "Player 1" or "Player 2".
  if (modeOf(match).playedBy(seat) === "friend") return t("friends-by-link");
  const isPersons = isPersonsSeat({ match, player: seat }) || kindOf(players[seat]) === "human";
  return isPersons ? defaultName(players, seat) : displayNames(players)[seat];
}
