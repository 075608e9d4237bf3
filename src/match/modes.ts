// The ways to play. A mode says what is allowed in a match, so that callers needn't ask which it is.

import { hasStarted, type Game, type Throw } from "../game";
import { CLASSIC_CONTEST, contestOf, isSameContest, rulesOf } from "../house-rules";
import { nextDailyFace } from "./daily-dice";
import { moversOf, type Daily, type Match } from "./match";
import { kindOf } from "./players";

/** Where two versions of a game by link part, the id of the version that isn't chosen starts with this. */
export const OTHER_VERSION_PREFIX = "other-";

export interface Mode {
  /** The classic game has no name. */
  readonly name: "daily" | "practice" | "by-link" | "other-version" | null;
  /** The day that the match belongs to, if any. */
  readonly date?: string;
  /** Whether the table plays the match, so that the seats can be changed and the target is remembered. */
  readonly isClassic: boolean;
  /** Whether the coach and the map may be used. */
  readonly allowsHelp: boolean;
  /** Null if the target may be changed. */
  readonly whyTargetIsFixed: "daily" | "started" | null;
  /** Whether the match may be dropped unasked, while it is barely started. */
  readonly mayBeDropped: boolean;
  /** False if the player may know the dice, so that the game says nothing of luck or skill. */
  readonly countsInStatistics: boolean;
  /** False for the version of a game by link that wasn't chosen. */
  readonly countsInStandings: boolean;
  /** The seat that the board calls "you", where only one is played here and the other by a friend. */
  readonly ownSeat?: number;
  playedBy(seat: number): "person" | "computer" | "friend";
  /** Whether a seat throws dice of its own, in place of the page's. */
  entersDice(seat: number): boolean;
  throwFor(game: Game, throwDie: () => number): Throw;
}

export function modeOf(match: Match): Mode {
  if (match.daily) return dailyMode(match, match.daily);
  if (match.remote !== undefined) return byLinkMode(match, match.remote);
  return classicMode(match);
}

/** Whether a game's choices say how well someone plays: it is classic Pig for two, to 100, with no help and unknown dice. */
export function isComparable(match: Match): boolean {
  const isUsual =
    match.game.scores.length === 2 && isSameContest(contestOf(match.game), CLASSIC_CONTEST);
  return isUsual && !match.helped && modeOf(match).countsInStatistics;
}

/** Every other mode starts from this one, and changes a few answers. */
function classicMode({ players, hasRealDice = false }: Match): Mode {
  return {
    name: null,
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

/** The date fixes the dice, and only the first try is scored. */
function dailyMode(match: Match, { date, attempt }: Daily): Mode {
  const isPractice = attempt === "practice";
  return {
    ...classicMode(match),
    name: isPractice ? "practice" : "daily",
    date,
    isClassic: false,
    allowsHelp: false,
    whyTargetIsFixed: "daily",
    mayBeDropped: isPractice,
    countsInStatistics: !isPractice,
    throwFor: (game) => [nextDailyFace(date, game)],
  };
}

/** A friend plays one seat, somewhere else. */
function byLinkMode(match: Match, friendsSeat: number): Mode {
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
    ownSeat: 1 - friendsSeat,
    playedBy: (seat) => (seat === friendsSeat ? "friend" : "person"),
  };
}

/** The seats that a person has moved for, but for a friend's by link. */
export function seatsPlayedHere(match: Match): number[] {
  return [...match.players.keys()].filter(
    (seat) => moversOf(match, seat).has("human") && modeOf(match).playedBy(seat) !== "friend",
  );
}
