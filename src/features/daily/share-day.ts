// The message that shares a day. It has no dice in it, and no answer to a call.

import { t } from "../../i18n/dialogs";
import { formatNumber } from "../../i18n/format";
import { areCallsDone, countRightCalls, finishedGameOf, type Day } from "../../storage/day";
import { formatChallenge, formatInvitation } from "../../storage/links/challenge-link";
import type { Solution } from "../../strategy/turn";
import { linkTo } from "../../views/links";
import { share } from "../../views/share";
import { toChallenge } from "./play-out";
import type { DailyProgress } from "./progress";
import { callMarks, listKindsOfMark, outcomeOf, scoreGame, type Mark } from "./result";

export function shareDay(solution: Solution, progress: DailyProgress, date: string): void {
  const day = progress.days.on(date);
  const streak = date === progress.today().date ? progress.streaks().current : 0;
  const text = [
    t("share-title", { date }),
    ...gameLines(solution, day),
    areCallsDone(day) && callsLine(day),
    streak > 1 && t("streak-length", { count: streak }),
    composeInvitation(day, progress),
  ]
    .filter(Boolean)
    .join("\n");
  void share(text, { id: "challenge-text", text });
}

function gameLines(solution: Solution, day: Day): string[] {
  const game = finishedGameOf(day);
  if (!game) return [];
  const { accuracy, marks } = scoreGame(solution, "", game);

  const key = listKindsOfMark(marks).map(({ emoji, name }) => `${emoji} ${t(`mark-${name}`)}`);
  return [
    t(`share-${day.game?.isScored ? "scored" : "practice"}-${outcomeOf(game)}`, {
      accuracy: formatNumber(accuracy, 1),
    }),
    emojiOf(marks),
    t("share-key", { key: key.join(", ") }),
  ];
}

function callsLine(day: Day): string {
  return t("share-calls", { right: countRightCalls(day), marks: emojiOf(callMarks(day.calls)) });
}

/** The line with the link. Only the scored try is a challenge, since practice knows the dice. */
function composeInvitation(day: Day, progress: DailyProgress): string {
  const game = day.game?.isScored && finishedGameOf(day);
  if (!game) return [t("share-invitation"), linkTo(formatInvitation(day.date))].join(" ");
  const challenge = {
    ...toChallenge(day.date, progress.ownName(), game),
    sender: progress.senderMark(day.date),
  };
  return [t("share-challenge"), linkTo(formatChallenge(challenge))].join(" ");
}

function emojiOf(marks: readonly Mark[]): string {
  return marks.map(({ emoji }) => emoji).join("");
}
