// Today in Ways to play: how the day stands, a button that plays, and the way to the daily home.

import { t } from "../../i18n/dialogs";
import { joinFacts } from "../../i18n/format";
import { buttonWith, setContent } from "../../lib/dom";
import { areCallsDone } from "../../storage/day";
import { LateModule } from "../../views/late-loading";
import type { Context, MenuEntry } from "../context";
import { DailyProgress } from "./progress";

const home = new LateModule(() => import("./home"));

export function createMenuEntry(context: Context): MenuEntry {
  const progress = new DailyProgress(context);
  const play = buttonWith({ id: "daily", class: "btn btn-primary", "data-leaves": "" }, () =>
    progress.playNext(),
  );
  const openHome = (): unknown => home.open(({ dailyHome }) => dailyHome(context).open());
  const toHome = buttonWith(
    { id: "daily-home", "data-leaves": "" },
    openHome,
    t("quiz-and-calendar"),
  );

  function refresh(): string {
    const streak = progress.streaks().current;
    const lead = streak > 0 ? t("streak-length", { count: streak }) : t("today-explained");
    setContent(play, playLabel(progress));
    return joinFacts(lead, describeToday(progress));
  }

  return { controls: [play, toHome], refresh };
}

function playLabel(progress: DailyProgress): string {
  const day = progress.nextDay();
  if (day.date !== progress.today().date) return t("finish-yesterdays-game");
  const state = progress.stateOf(day);
  return t(`todays-game-is-${state === "discarded" ? "unplayed" : state}`);
}

function describeToday(progress: DailyProgress): string {
  if (progress.canStillEarn(progress.yesterday())) return t("yesterdays-is-not-finished");
  const day = progress.days.on(progress.today().date);
  const state = progress.stateOf(day);
  if (state === "finished") return areCallsDone(day) ? t("all-done") : t("game-done");
  if (areCallsDone(day)) return t("calls-done");
  return state === "begun" || day.calls.length > 0 ? t("not-finished") : t("not-played-yet");
}
