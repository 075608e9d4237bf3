// The message that shares a day. It has no dice in it, and no answer to a call.

import { areCallsDone, countRightCalls, finishedGameOf, type Day } from "../../storage/day";
import { formatChallenge, formatInvitation } from "../../storage/links/challenge-link";
import { CALLS_A_DAY } from "../../strategy/quiz-positions";
import type { Solution } from "../../strategy/turn";
import { linkTo } from "../../views/links";
import { share } from "../../views/share";
import { challengeOf, PERSON } from "./play-out";
import type { DailyProgress } from "./progress";
import { callMarks, legendFor, scoreOf, type Mark } from "./result";

export function shareDay(solution: Solution, progress: DailyProgress, date: string): void {
  const day = progress.days.on(date);
  const streak = date === progress.today().date ? progress.streaks().current : 0;
  const text = [
    `Pig daily, ${date}`,
    ...gameLines(solution, day),
    areCallsDone(day) && callsLine(day),
    streak > 1 && `${streak} days in a row`,
    invitationTo(day, progress),
  ]
    .filter(Boolean)
    .join("\n");
  void share(text, { id: "challenge-text", text });
}

function gameLines(solution: Solution, day: Day): string[] {
  const game = finishedGameOf(day);
  if (!game) return [];
  const { accuracy, marks } = scoreOf(solution, "", game);
  const outcome = `I ${game.winner === PERSON ? "beat" : "lost to"} Perfect Pig`;
  const key = legendFor(marks).map(({ emoji, name }) => `${emoji} ${name}`);
  return [
    `${outcome}${day.game?.isScored ? "" : " in practice"}, with an accuracy of ${accuracy}.`,
    emojiOf(marks),
    `(Each turn: ${key.join(", ")})`,
  ];
}

function callsLine(day: Day): string {
  return `Five calls: ${countRightCalls(day)} of ${CALLS_A_DAY} right ${emojiOf(callMarks(day.calls))}`;
}

/** Only the scored try is a challenge, so that nobody can send a game whose dice they knew. */
function invitationTo(day: Day, progress: DailyProgress): string {
  const game = day.game?.isScored && finishedGameOf(day);
  if (!game) return `Your go: ${linkTo(formatInvitation(day.date))}`;
  const challenge = {
    ...challengeOf(day.date, progress.ownName(), game),
    sender: progress.senderMark(day.date),
  };
  return `Your go, with the same dice: ${linkTo(formatChallenge(challenge))}`;
}

function emojiOf(marks: readonly Mark[]): string {
  return marks.map(({ emoji }) => emoji).join("");
}
