// The ways to play. A mode says what a match allows, so callers needn't ask which mode it is.

import { hasStarted, type Game, type Throw } from "../game";
import { CLASSIC_CONFIG, configOf, isSameConfig, rulesOf } from "../house-rules";
import { nextDailyFace } from "./daily-dice";
import { findMovers, type Daily, type Match } from "./match";
import { kindOf } from "./players";

/** A game by link can fork into two versions. The id of the version not chosen starts with this. */
export const OTHER_VERSION_PREFIX = "other-";

export interface Mode {
  readonly name: "classic" | "daily" | "daily-retry" | "by-link" | "other-version";
  /** The day that the match belongs to, if any. */
  readonly date?: string;
  /** Whether this is an ordinary game, whose seats and target can be changed. */
  readonly isClassic: boolean;
  /** Whether the coach and the map may be used. */
  readonly allowsHelp: boolean;
  /** Why the target can't be changed, or null if it can. */
  readonly whyTargetIsFixed: "daily" | "started" | null;
  /** Whether a save with only a move or two may be deleted to keep the list of games short. */
  readonly mayBeDropped: boolean;
  /** False if the player may know the dice, so that the game says nothing of luck or skill. */
  readonly countsInStatistics: boolean;
  /** False for the version of a game by link that wasn't chosen. */
  readonly countsInStandings: boolean;
  /** In a game by link, the seat that the board calls "you". */
  readonly ownSeat?: number;
  playedBy(seat: number): "person" | "computer" | "friend";
  /** Whether a seat's player throws real dice and enters the faces. */
  entersDice(seat: number): boolean;
  throwFor(game: Game, throwDie: () => number): Throw;
}

export function modeOf(match: Match): Mode {
  if (match.daily) return dailyMode(match, match.daily);
  if (match.friendSeat !== undefined) return byLinkMode(match, match.friendSeat);
  return classicMode(match);
}

export function isByLink({ friendSeat }: Match): boolean {
  return friendSeat !== undefined;
}

/** Whether a game can measure skill: classic Pig for two, to 100, with no help and unknown dice. */
export function isComparable(match: Match): boolean {
  const isUsual =
    match.game.scores.length === 2 && isSameConfig(configOf(match.game), CLASSIC_CONFIG);
  return isUsual && !match.helped && modeOf(match).countsInStatistics;
}

/** The ordinary game. Every other mode starts from this mode, and changes a few answers. */
function classicMode({ players, hasRealDice = false }: Match): Mode {
  return {
    name: "classic",
    isClassic: true,
    allowsHelp: true,
    whyTargetIsFixed: null,
    mayBeDropped: true,
    countsInStatistics: true,
    countsInStandings: true,
    playedBy: (seat) => (kindOf(players[seat]) === "human" ? "person" : "computer"),
    entersDice: (seat) => hasRealDice && kindOf(players[seat]) === "human",
    throwFor: (game, throwDie) => Array.from({ length: rulesOf(game).dice }, () => throwDie()),
  };
}

/** The daily game: the date fixes the dice, and only the first try is scored. */
function dailyMode(match: Match, { date, attempt }: Daily): Mode {
  const isRetry = attempt === "practice";
  return {
    ...classicMode(match),
    name: isRetry ? "daily-retry" : "daily",
    date,
    isClassic: false,
    allowsHelp: false,
    whyTargetIsFixed: "daily",
    mayBeDropped: isRetry,
    countsInStatistics: !isRetry,
    throwFor: (game) => [nextDailyFace(date, game)],
  };
}

/** A game by link: a friend plays one seat on another device. */
function byLinkMode(match: Match, friendSeat: number): Mode {
  const isOtherVersion = match.id.startsWith(OTHER_VERSION_PREFIX);
  return {
    ...classicMode(match),
    name: isOtherVersion ? "other-version" : "by-link",
    isClassic: false,
    allowsHelp: false,
    whyTargetIsFixed: hasStarted(match.game) ? "started" : null,
    mayBeDropped: false,
    countsInStandings: !isOtherVersion,
    countsInStatistics: !isOtherVersion,
    ownSeat: 1 - friendSeat,
    playedBy: (seat) => (seat === friendSeat ? "friend" : "person"),
  };
}

/** Lists the seats in which a person on this device has moved. */
export function seatsPlayedHere(match: Match): number[] {
  return [...match.players.keys()].filter(
    (seat) => findMovers(match, seat).has("human") && modeOf(match).playedBy(seat) !== "friend",
  );
}
