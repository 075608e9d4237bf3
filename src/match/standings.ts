// A name is a person. Stars and standings are both counted here, from finished games.

import { isOver } from "../game";
import { t } from "../i18n/common";
import { isSameName, numberNamesakes, plainName } from "../lib/text";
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
  /** As it was written in their newest game. */
  readonly name: string;
  readonly wins: number;
}

export interface Standing extends Wins {
  /** The seats that they played from start to finish, newest first. */
  readonly seats: readonly PlayedSeat[];
}

/** Takes the games newest first. A seat that changed hands counts for nobody. */
export function standingsOf(games: readonly Match[]): Standing[] {
  const byName = new Map<string, { name: string; seats: PlayedSeat[] }>();
  for (const match of games.filter((each) => modeOf(each).countsInStandings)) {
    peopleIn(match).forEach((name, player) => {
      if (hasChangedHands(match, player)) return;
      const person = byName.get(plainName(name)) ?? { name, seats: [] };
      person.seats.push({ match, player });
      byName.set(plainName(name), person);
    });
  }
  return [...byName.values()].map((person) => ({
    ...person,
    wins: person.seats.filter(isWin).length,
  }));
}

/** Everyone who has a win in any of these counts, with the most first. */
export function addUpWins(counts: readonly Wins[]): Wins[] {
  const byName = new Map<string, Wins>();
  for (const { name, wins } of counts.filter((count) => count.wins > 0)) {
    const earlier = byName.get(plainName(name)) ?? { name, wins: 0 };
    byName.set(plainName(name), { name: earlier.name, wins: earlier.wins + wins });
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
 * Who has each seat: a person by name, or the computer by its level. Namesakes are numbered, and
 * last of all those in seats that changed hands, so that a stand-in never takes another's stars.
 */
export function peopleIn(match: Match): string[] {
  const seats = [...match.players.keys()];
  const order = [false, true].flatMap((changed) =>
    seats.filter((seat) => hasChangedHands(match, seat) === changed),
  );
  const names = numberNamesakes(order.map((seat) => personIn(match, seat)));
  return seats.map((seat) => names[order.indexOf(seat)]);
}

/** The same match comes back if the person isn't in it, or if both names are, and so are two people. */
export function renameIn<Played extends Match>(match: Played, { from, to }: Renaming): Played {
  const names = numberNamesakes(match.players.map((_, seat) => typedNameIn(match, seat)));
  const [seat, namesake] = [from, to].map((wanted) =>
    names.findIndex((name) => isSameName(name, wanted)),
  );
  if (seat < 0 || (namesake >= 0 && namesake !== seat)) return match;
  // A default name is a word of one language, and so is never stored.
  const name = to === defaultName(match.players, seat) ? "" : to;
  return { ...match, players: editPlayer(match, seat, { name }).players };
}

/** A finished game's seat belongs to whoever played it, even if it was handed over after their last move. */
function personIn(match: Match, seat: number): string {
  const isSettled = isOver(match.game) && !hasChangedHands(match, seat);
  const player = match.players[seat];
  const kind = isSettled ? startingKindOf(player) : kindOf(player);
  return kind === "human" ? typedNameIn(match, seat) : computerName(kind);
}

function typedNameIn(match: Match, seat: number): string {
  const { players } = match;
  if (players[seat].name) return players[seat].name;
  // "Player 1" at the other end of a link is not the Player 1 who sits here.
  if (modeOf(match).playedBy(seat) === "friend") return t("friends-by-link");
  const isPersons = isPersonsSeat({ match, player: seat }) || kindOf(players[seat]) === "human";
  return isPersons ? defaultName(players, seat) : displayNames(players)[seat];
}
