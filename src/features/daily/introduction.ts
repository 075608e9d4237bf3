// What is said when a daily game comes onto the board: whose challenge it is, and which day it counts for.

import { hasStarted } from "../../game";
import { formatDate } from "../../lib/dates";
import { nameText } from "../../lib/text";
import type { Daily, Match } from "../../match/match";
import { earnsDay } from "../../storage/day";
import { showNotice } from "../../views/notice";
import type { Context } from "../context";
import type { DailyProgress } from "./progress";
import { challengeOn } from "./result";

export function introduceEachGame({ scenes, table }: Context, progress: DailyProgress): void {
  let introducedId = "";
  scenes.subscribe(() => {
    const { match, wonMatch } = table;
    const isNew = match.id !== introducedId && !wonMatch;
    const words = isNew && match.daily && introductionTo(match, match.daily, progress);
    introducedId = match.id;
    if (words) showNotice(words, { isBrief: true });
  });
}

function introductionTo({ game }: Match, daily: Daily, progress: DailyProgress): string {
  if (daily.attempt === "practice") return "You've had this day's try, so this game is practice.";
  const challenge = hasStarted(game) ? undefined : challengeOn(progress, daily.date);
  const friend = challenge && (nameText(challenge.name) || "A friend");
  const sentences = [
    friend && `${friend} challenges you: beat Perfect Pig with the same dice.`,
    whichDayText(daily, progress.today().date),
  ];
  return sentences.filter(Boolean).join(" ");
}

function whichDayText({ date, attempt }: Daily, today: string): string {
  if (date === today) return "";
  const game = `This is the game of ${formatDate(date)}.`;
  if (date > today) return `${game} It counts for the streak when that day comes.`;
  return earnsDay(date, today, attempt === "on-the-day")
    ? `${game} Finish it today, and it counts for that day.`
    : `${game} It is too late to count for the streak.`;
}
