// A date's five calls. Each has one try, which is saved as it is made.

import { areCallsDone, blankDay, CALLS_A_DAY, earnsDay, type Day } from "../../games/day";
import { madeUpMatch, type Steps } from "../../kit/quiz/steps";
import { callsOn, gameAt } from "../../strategy/calls";
import type { Solution } from "../../strategy/turn";
import type { Diary } from "./diary";

const ANSWERED_ELSEWHERE = "You had answered this in another tab, and that answer stands.";

/** The date is fixed at the start, so midnight can't change the calls half way through. */
export function* fiveCalls(solution: Solution, diary: Diary, date: string): Steps {
  const calls = callsOn(solution, date);
  const isOnTime = date === diary.today().date;
  for (let day = diary.days.on(date); !areCallsDone(day); day = diary.days.on(date)) {
    const asked = day;
    yield {
      match: madeUpMatch(gameAt(calls[day.calls.length])),
      caption: `Call ${day.calls.length + 1} of ${CALLS_A_DAY}`,
      onAnswer(isRight) {
        const isNew = diary.days.add(afterAnswer(asked, isRight, isOnTime, diary));
        return isNew ? "" : ANSWERED_ELSEWHERE;
      },
    };
  }
}

/** The same positions once more, to see their answers. Nothing is saved. */
export function* callsAgain(solution: Solution, diary: Diary, date: string): Steps {
  const { calls } = diary.days.on(date);
  for (const [index, call] of callsOn(solution, date).entries()) {
    yield {
      match: madeUpMatch(gameAt(call)),
      caption: `Call ${index + 1} again, for no score`,
      onAnswer: () => `The first time, you got it ${calls[index] ? "right" : "wrong"}.`,
    };
  }
}

function afterAnswer(day: Day, isRight: boolean, isOnTime: boolean, diary: Diary): Day {
  const today = diary.today();
  const areCallsOnTime = day.areCallsOnTime || isOnTime;
  const next = {
    ...blankDay(day.date),
    zone: today.zone,
    calls: [...day.calls, isRight],
    areCallsOnTime,
  };
  return {
    ...next,
    isEarned: areCallsDone(next) && earnsDay(day.date, today.date, areCallsOnTime),
  };
}
