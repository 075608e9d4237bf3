// Introduces a daily game: whose challenge it is and which day it counts for. It also asks an
// unnamed player's name.

import { hasStarted } from "../../game";
import { t } from "../../i18n/dialogs";
import { formatDate, joinSentences } from "../../i18n/format";
import { onEnter } from "../../lib/fields";
import type { Daily, Match } from "../../match/match";
import type { Table } from "../../match/table";
import { updatePlayer } from "../../match/table-setup";
import { earnsDay } from "../../storage/day";
import { connectNameField, nameInput } from "../../views/name-field";
import { showNotice, withdrawNotice } from "../../views/notice";
import type { Context } from "../context";
import { PERSON } from "./play-out";
import type { DailyProgress } from "./progress";
import { findChallenge } from "./result";

export function introduceEachGame({ scenes, table }: Context, progress: DailyProgress): void {
  let introducedId = "";
  scenes.subscribe(() => {
    const { match, wonMatch } = table;
    const isNew = match.id !== introducedId && !wonMatch;
    introducedId = match.id;
    if (!isNew || !match.daily) return;
    const words = composeIntroduction(match, match.daily, progress);
    const isNameless = match.players[PERSON].name === "" && !hasStarted(match.game);
    if (isNameless) askName(table, joinSentences(words, t("what-is-your-name")));
    else if (words) showNotice(words, { isBrief: true });
  });
}

/** Asks for a name in a notice, which doesn't hold up the game. */
function askName(table: Table, question: string): void {
  const field = nameInput({
    id: "daily-name",
    autocomplete: "given-name",
    "aria-label": t("your-name"),
  });
  connectNameField(field, (name) => updatePlayer(table, PERSON, { name }));
  onEnter(field, () => withdrawNotice(question));
  showNotice(question, { isBrief: true, field });
}

function composeIntroduction({ game }: Match, daily: Daily, progress: DailyProgress): string {
  if (daily.attempt === "practice") return t("try-is-used");
  const challenge = hasStarted(game) ? undefined : findChallenge(progress, daily.date);
  const friend = challenge && (challenge.name || t("a-friend"));
  const whichDay = whichDayText(daily, progress.today().date);
  return joinSentences(friend && t("challenge-explained", { friend }), whichDay);
}

function whichDayText({ date, attempt }: Daily, today: string): string {
  if (date === today) return "";
  const day = formatDate(date);
  if (date > today) return t("game-is-early", { day });
  return earnsDay(date, today, attempt === "on-the-day")
    ? t("game-is-due", { day })
    : t("game-is-late", { day });
}
