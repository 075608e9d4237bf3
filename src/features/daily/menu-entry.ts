// Today in Ways to play: how the day stands, a button that plays, and the way to the daily home.

import { t } from "../../i18n/dialogs";
import { button, setAttributes, setContent } from "../../lib/dom";
import { areCallsDone, type Day } from "../../storage/day";
import { LateModule } from "../../views/late-loading";
import type { Context, MenuEntry } from "../context";
import { DailyProgress, type GameState } from "./progress";

const home = new LateModule(() => import("./home"));

export function createMenuEntry(context: Context): MenuEntry {
  const progress = new DailyProgress(context);
  const play = button(() => progress.playNext());
  const toHome = button(
    () => home.open(({ openHome }) => openHome(context)),
    t("quiz-and-calendar"),
  );
  setAttributes(play, { id: "daily", class: "btn btn-primary", "data-leaves": "" });
  setAttributes(toHome, { id: "daily-home", "data-leaves": "" });

  function refresh(): string {
    const today = progress.days.on(progress.today().date);
    const [state, streak] = [progress.stateOf(today), progress.streaks().current];
    const isBehind = progress.canStillEarn(progress.yesterday());
    const status = isBehind ? t("yesterdays-is-not-finished") : statusOf(today, state);
    setContent(
      play,
      progress.nextDay().date === today.date
        ? t(`todays-game-is-${state === "discarded" ? "unplayed" : state}`)
        : t("finish-yesterdays-game"),
    );
    return [streak > 0 ? t("streak-length", { count: streak }) : t("today-explained"), status].join(
      " · ",
    );
  }

  return { controls: [play, toHome], refresh };
}

function statusOf(day: Day, state: GameState): string {
  if (state === "finished") return areCallsDone(day) ? t("all-done") : t("game-done");
  if (areCallsDone(day)) return t("calls-done");
  return state === "begun" || day.calls.length > 0 ? t("not-finished") : t("not-played-yet");
}
