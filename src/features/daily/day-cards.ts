// The chosen day in the daily home: its game and its five calls.

import { byId, setAttributes, setContent } from "../../lib/dom";
import { nameText } from "../../lib/text";
import { areCallsDone, countRightCalls, type Day } from "../../storage/day";
import { CALLS_A_DAY } from "../../strategy/quiz-positions";
import type { DailyProgress, GameState } from "./progress";
import { callMarks, challengeOn, type Result } from "./result";
import { marksElement, perfectPlayLine, resultParts } from "./result-view";

/** What the button says that plays a game in each state. */
const PLAY_LABELS: Record<GameState, string> = {
  unplayed: "Play",
  begun: "Resume",
  discarded: "Play",
  finished: "Again",
};

export function drawGameCard(day: Day, progress: DailyProgress): void {
  const state = progress.stateOf(day);
  setContent(byId("day-game-note"), gameNote(day, state, progress));
  setContent(byId("day-game"), PLAY_LABELS[state]);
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
  const label = calls.map((isRight) => (isRight ? "right" : "wrong")).join(", ");
  byId("calls-marks").replaceChildren(label && marksElement(callMarks(calls), label));
  setContent(byId("calls-note"), date > today ? "They open on that day." : callsNote(day));
  setContent(byId("calls-score"), isDone ? String(countRightCalls(day)) : "");
  for (const id of ["calls-result", "calls-again"]) byId(id).hidden = !isDone;
  setContent(byId("five-calls"), calls.length > 0 ? "Resume" : "Start");
  byId("five-calls").hidden = isDone || date > today;
}

/** For any day but today: whether it counts. */
export function dayNote(day: Day, progress: DailyProgress): string {
  if (day.date > progress.today().date) return "This day counts for the streak when it comes.";
  if (day.isEarned) return "This day counts for the streak.";
  if (progress.canStillEarn(day)) return "Finish today what you began, and this day still counts.";
  return "A day that is played late doesn't count for the streak.";
}

function gameNote({ date }: Day, state: GameState, progress: DailyProgress): string {
  if (state === "finished") return "";
  if (state === "begun")
    return `You left it at ${progress.unfinished(date)?.game.scores.join("–")}.`;
  if (state === "discarded") return "Your try was discarded, so this is practice.";
  const challenge = challengeOn(progress, date);
  if (challenge) return `${nameText(challenge.name) || "A friend"} challenges you.`;
  return "The same dice for all, against Perfect Pig.";
}

function callsNote({ calls }: Day): string {
  if (calls.length === 0) return "Roll or hold? One try at each. It takes a minute.";
  return calls.length < CALLS_A_DAY ? `${CALLS_A_DAY - calls.length} to go.` : "";
}
