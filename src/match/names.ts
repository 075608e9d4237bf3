// What the players are called.

import { PLAYERS } from "../game";
import { t } from "../i18n/common";
import { numberNamesakes, splitCharacters, tidyText } from "../lib/text";
import { findMovers, type Match } from "./match";
import { colorOf, kindOf, type ComputerKind, type Player } from "./players";

export const MAX_NAME_LENGTH = 24;

/** A second limit, which is also the fields' maxlength: a character can carry endless accents. */
const MAX_NAME_CODE_UNITS = 512;

export function computerName(kind: ComputerKind): string {
  return t(`pig-${kind}`);
}

export function numberedName(number: number): string {
  return t("unnamed-player", { number });
}

/** Returns 2 for "Player 2", in the page's language, so that a number is stored and not words. */
export function numberInDefaultName(name: string): number | undefined {
  const numbers = Array.from({ length: PLAYERS.most }, (_, index) => index + 1);
  return numbers.find((number) => numberedName(number) === name);
}

export function isName(text: string): boolean {
  return clipName(text) === text;
}

export function tidyName(typed: string): string {
  return clipName(tidyText(typed)).trim();
}

function clipName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return splitCharacters(name.slice(0, MAX_NAME_CODE_UNITS)).slice(0, MAX_NAME_LENGTH).join("");
}

/**
 * Names a player for a sentence, as of one move or else as of now. No two seats get the same name,
 * and the computer's moves are never put down to a person.
 */
export function nameOf(players: readonly Player[], player: number, move?: number): string {
  return numberNamesakes(players.map((_, seat) => nameAt(players, seat, move)))[player];
}

/** Like `nameOf`, but two Sams are not yet told apart. */
function nameAt(players: readonly Player[], player: number, move?: number): string {
  const { name } = players[player];
  const kind = kindOf(players[player], move);
  if (kind !== "human" && name) return t("stand-in", { computer: computerName(kind), name });
  return displayNames(players, move)[player];
}

export function defaultName(players: readonly Player[], player: number): string {
  return numberedName(colorOf(players, player) + 1);
}

/** What the name fields show: each name as typed, or else its default. */
export function displayNames(players: readonly Player[], move?: number): string[] {
  const kinds = players.map((player) => kindOf(player, move));
  return players.map(({ name }, player) => {
    const kind = kinds[player];
    if (name || kind === "human") return name || defaultName(players, player);
    const isOnlyOne = kinds.indexOf(kind) === kinds.lastIndexOf(kind);
    const number = colorOf(players, player) + 1;
    return isOnlyOne ? computerName(kind) : `${computerName(kind)} ${number}`;
  });
}

/** Names each seat for the game as a whole, such as "Ada" or "Player 2 + Easy Pig". */
export function seatLabels(match: Match): string[] {
  const namesOfMovers = (player: number): string[] =>
    [...findMovers(match, player).values()].map((move) => nameAt(match.players, player, move));
  return numberNamesakes(match.players.map((_, player) => namesOfMovers(player).join(" + ")));
}
