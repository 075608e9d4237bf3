// How well a day's game was played, beside a friend's game and perfect play with the same dice.

import type { Game } from "../../game";
import { t } from "../../i18n/dialogs";
import type { Match } from "../../match/match";
import { parseChallenge, type Challenge } from "../../storage/links/challenge-link";
import { accuracyOf, reviewGame, turnCostsOf } from "../../strategy/review";
import type { Solution } from "../../strategy/turn";
import { GRADES } from "../../views/chance-words";
import { PERSON, playPerfectly, replayChallenge } from "./play-out";
import { isScored, type DailyProgress } from "./progress";

/** The marks for a turn, best first. Each has a shape of its own, and not only a colour. */
const MARKS = [
  { name: "good", emoji: "✅", sign: "✓" },
  { name: "slip", emoji: "🟡", sign: "~" },
  { name: "mistake", emoji: "🔶", sign: "!" },
  { name: "blunder", emoji: "❌", sign: "✕" },
] as const;

export type Mark = (typeof MARKS)[number];

export interface Score {
  readonly name: string;
  readonly game: Game;
  /** To one decimal, so that two who show the same figure tie. */
  readonly accuracy: number;
  /** One mark for each of the player's turns. */
  readonly marks: readonly Mark[];
}

export interface Result {
  readonly own: Score;
  readonly isScored: boolean;
  readonly friend?: Score;
  readonly perfect: Game;
}

export function composeResult(
  solution: Solution,
  progress: DailyProgress,
  date: string,
  match: Match,
): Result {
  const challenge = findChallenge(progress, date);
  const friendsGame = challenge && replayChallenge(solution, challenge);
  return {
    own: scoreGame(solution, isScored(match) ? t("you") : t("in-practice-you"), match.game),
    isScored: isScored(match),
    friend: friendsGame
      ? scoreGame(solution, challenge.name || t("unnamed-friend"), friendsGame)
      : undefined,
    perfect: playPerfectly(solution, date),
  };
}

/** The last challenge that a friend sent for this date. */
export function findChallenge(progress: DailyProgress, date: string): Challenge | undefined {
  return parseChallenge(progress.readLog(date).challenge, date).value;
}

export function scoreGame(solution: Solution, name: string, game: Game): Score {
  const moves = reviewGame(solution, game);
  const marks = turnCostsOf(moves, PERSON).map(
    (cost) => MARKS[GRADES.filter(({ least }) => cost >= least).length],
  );
  return { name, game, accuracy: Math.round(10 * accuracyOf(moves, PERSON)) / 10, marks };
}

export function callMarks(calls: readonly boolean[]): Mark[] {
  return calls.map((isRight) => (isRight ? MARKS[0] : MARKS[MARKS.length - 1]));
}

/** The kinds of mark that need explaining, each once. */
export function listKindsOfMark(marks: readonly Mark[]): Mark[] {
  return MARKS.filter((mark) => marks.includes(mark));
}

export function outcomeOf(game: Game): "won" | "lost" {
  return game.winner === PERSON ? "won" : "lost";
}
