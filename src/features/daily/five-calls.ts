// The daily quiz: five positions, or "calls", to roll or hold in. Each answer is saved at once.

import { t } from "../../i18n/dialogs";
import { areCallsDone, blankDay, earnsDay, type Day } from "../../storage/day";
import { dailyPositions, gameAt } from "../../strategy/quiz-positions";
import type { Solution } from "../../strategy/turn";
import { madeUpMatch, type Steps } from "../../views/quiz/steps";
import type { DailyProgress } from "./progress";

/** Asks a date's remaining calls. The date is fixed, so midnight can't change them half way. */
export function* fiveCalls(solution: Solution, progress: DailyProgress, date: string): Steps {
  const calls = dailyPositions(solution, date);
  const isOnTime = date === progress.today().date;
  for (let day = progress.days.on(date); !areCallsDone(day); day = progress.days.on(date)) {
    const asked = day;
    yield {
      match: madeUpMatch(gameAt(calls[day.calls.length])),
      caption: t("call-number", { number: day.calls.length + 1 }),
      onAnswer(isRight) {
        const isNew = progress.days.add(afterAnswer(asked, isRight, isOnTime, progress));
        return isNew ? "" : t("answered-in-other-tab");
      },
    };
  }
}

/** Asks a date's calls again, to show their answers. Nothing is saved. */
export function* callsAgain(solution: Solution, progress: DailyProgress, date: string): Steps {
  const { calls } = progress.days.on(date);
  for (const [index, position] of dailyPositions(solution, date).entries()) {
    yield {
      match: madeUpMatch(gameAt(position)),
      caption: t("call-again", { number: index + 1 }),
      onAnswer: () => (calls[index] ? t("first-time-right") : t("first-time-wrong")),
    };
  }
}

function afterAnswer(day: Day, isRight: boolean, isOnTime: boolean, progress: DailyProgress): Day {
  const today = progress.today();
  const wasQuizStartedOnTime = day.wasQuizStartedOnTime || isOnTime;
  const next = {
    ...blankDay(day.date),
    zone: today.zone,
    calls: [...day.calls, isRight],
    wasQuizStartedOnTime,
  };
  return {
    ...next,
    isEarned: areCallsDone(next) && earnsDay(day.date, today.date, wasQuizStartedOnTime),
  };
}
