// The chosen day in the daily home: its game and its five calls.

import { t } from "../../i18n/dialogs";
import { byId, setAttributes, setContent } from "../../lib/dom";
import { areCallsDone, countRightCalls, type Day } from "../../storage/day";
import { CALLS_A_DAY } from "../../strategy/quiz-positions";
import type { DailyProgress, GameState } from "./progress";
import { callMarks, findChallenge, type Result } from "./result";
import { marksElement, perfectPlayLine, resultParts } from "./result-view";

export function drawGameCard(day: Day, progress: DailyProgress): void {
  const state = progress.stateOf(day);
  setContent(byId("day-game-note"), gameNote(day, state, progress));
  setContent(byId("day-game"), playLabel(state));
  setAttributes(byId("day-game"), {
    class: `btn btn-${state === "finished" ? "plain" : "primary"}`,
  });
  byId("day-result").hidden = state !== "finished";
  byId("day-result").replaceChildren();
}

export function drawResult(result: Result): void {
  byId("day-result").replaceChildren(...resultParts(result), perfectPlayLine(result.perfect));
}

export function drawCallsCard(day: Day, today: string): void {
  const { calls, date } = day;
  const isDone = areCallsDone(day);
  const label = calls.map((isRight) => (isRight ? t("call-right") : t("call-wrong"))).join(", ");
  byId("calls-marks").replaceChildren(label && marksElement(callMarks(calls), label));
  setContent(byId("calls-note"), date > today ? t("calls-not-open-yet") : callsNote(day));
  setContent(byId("calls-score"), isDone ? String(countRightCalls(day)) : "");
  for (const id of ["calls-result", "calls-again"]) byId(id).hidden = !isDone;
  setContent(byId("five-calls"), calls.length > 0 ? t("resume-classic") : t("start"));
  byId("five-calls").hidden = isDone || date > today;
}

/** Says whether a day other than today counts for the streak. */
export function dayNote(day: Day, progress: DailyProgress): string {
  if (day.date > progress.today().date) return t("day-will-count");
  if (day.isEarned) return t("day-counts");
  if (progress.canStillEarn(day)) return t("day-can-still-count");
  return t("day-is-too-late");
}

function playLabel(state: GameState): string {
  if (state === "begun") return t("resume-classic");
  return state === "finished" ? t("again") : t("play");
}

function gameNote({ date }: Day, state: GameState, progress: DailyProgress): string {
  if (state === "finished") return "";
  if (state === "begun") {
    return t("you-left-it-at-scores", {
      scores: progress.unfinished(date)?.game.scores.join("–") ?? "",
    });
  }
  if (state === "discarded") return t("try-was-discarded");
  const challenge = findChallenge(progress, date);
  if (challenge) return t("friend-challenges-you", { friend: challenge.name || t("a-friend") });
  return t("daily-game-explained");
}

function callsNote({ calls }: Day): string {
  if (calls.length === 0) return t("calls-explained");
  return calls.length < CALLS_A_DAY ? t("calls-left", { count: CALLS_A_DAY - calls.length }) : "";
}
