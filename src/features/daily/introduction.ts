// What is said when a daily game comes onto the board: whose challenge it is, and which day it counts for.
// Someone with no name is asked for one.

import { hasStarted } from "../../game";
import { formatDate } from "../../lib/dates";
import { onEnter } from "../../lib/fields";
import { nameText } from "../../lib/text";
import type { Daily, Match } from "../../match/match";
import type { Table } from "../../match/table";
import { earnsDay } from "../../storage/day";
import { connectNameField, nameInput } from "../../views/name-field";
import { showNotice, withdrawNotice } from "../../views/notice";
import type { Context } from "../context";
import { PERSON } from "./play-out";
import type { DailyProgress } from "./progress";
import { challengeOn } from "./result";

export function introduceEachGame({ scenes, table }: Context, progress: DailyProgress): void {
  let introducedId = "";
  scenes.subscribe(() => {
    const { match, wonMatch } = table;
    const isNew = match.id !== introducedId && !wonMatch;
    introducedId = match.id;
    if (!isNew || !match.daily) return;
    const words = introductionTo(match, match.daily, progress);
    const isNameless = match.players[PERSON].name === "" && !hasStarted(match.game);
    if (isNameless) askName(table, `${words} What is your name?`.trim());
    else if (words) showNotice(words, { isBrief: true });
  });
}

/** The game is ready to play whether or not this is answered. */
function askName(table: Table, question: string): void {
  const field = nameInput({
    id: "daily-name",
    autocomplete: "given-name",
    "aria-label": "Your name",
  });
  connectNameField(field, (name) => table.editPlayer(PERSON, { name }));
  onEnter(field, () => withdrawNotice(question));
  showNotice(question, { isBrief: true, field });
}

function introductionTo({ game }: Match, daily: Daily, progress: DailyProgress): string {
  if (daily.attempt === "practice") return "You've had this day's try, so this game is practice.";
  const challenge = hasStarted(game) ? undefined : challengeOn(progress, daily.date);
  const friend = challenge && (nameText(challenge.name) || "A friend");
  const sentences = [
    friend && `${friend} challenges you, with the same dice. The higher accuracy wins.`,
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
