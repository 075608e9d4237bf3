// The day in Ways to play: the way to its home, which tells how today stands, and a button that plays.

import { button, element, setAttributes, setContent } from "../../lib/dom";
import { countOf } from "../../lib/text";
import { areCallsDone, type Day } from "../../storage/day";
import { LateModule } from "../../views/late-loading";
import { tile, type MenuEntry } from "../../views/tile";
import type { Context } from "../context";
import { flame } from "./flame";
import { DailyProgress, PLAY_LABELS, type GameState } from "./progress";
import "./menu-entry.scss";

const home = new LateModule(() => import("./home"));

export function createMenuEntry(context: Context): MenuEntry {
  const progress = new DailyProgress(context);
  const description = element("span");
  const words = { id: "daily-home", title: "Daily game and quiz", description };
  const onHome = (): unknown => home.open(({ openHome }) => openHome(context));
  const play = button(() => progress.play(nextDay().date));

  /** Yesterday's game comes first while finishing it still keeps the streak. */
  function nextDay(): Day {
    const yesterday = progress.yesterday();
    const isDue = progress.canStillEarn(yesterday) && progress.stateOf(yesterday) === "begun";
    return isDue ? yesterday : progress.days.on(progress.today().date);
  }

  function refresh(): void {
    const day = progress.days.on(progress.today().date);
    const [state, streak] = [progress.stateOf(day), progress.streaks().current];
    const isBehind = progress.canStillEarn(progress.yesterday());
    const status = isBehind ? "yesterday’s is not finished" : statusOf(day, state);
    setContent(description, streak > 0 ? `${countOf(streak, "day")} in a row · ${status}` : status);
    const next = nextDay();
    const label = PLAY_LABELS[progress.stateOf(next)];
    setContent(play, label);
    setAttributes(play, {
      id: "daily",
      class: "btn btn-dark",
      "aria-label": `${label}: ${next.date === day.date ? "today" : "yesterday"}’s game`,
    });
  }

  const row = element("div", { class: "daily-entry" }, tile(words, flame(), onHome), play);
  return { top: row, refresh };
}

function statusOf(day: Day, state: GameState): string {
  if (state === "finished") return areCallsDone(day) ? "all done ✓" : "game done ✓";
  if (areCallsDone(day)) return "calls done ✓";
  return state === "begun" || day.calls.length > 0 ? "not finished" : "not played yet";
}
