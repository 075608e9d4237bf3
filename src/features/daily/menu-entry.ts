// Today in Ways to play: how the day stands, a button that plays, and the way to the daily home.

import { button, setAttributes, setContent } from "../../lib/dom";
import { countOf } from "../../lib/text";
import { areCallsDone, type Day } from "../../storage/day";
import { LateModule } from "../../views/late-loading";
import type { Context, MenuEntry } from "../context";
import { DailyProgress, type GameState } from "./progress";

const home = new LateModule(() => import("./home"));

const LABELS: Record<GameState, string> = {
  unplayed: "Play today’s game",
  begun: "Resume today’s game",
  discarded: "Play today’s game",
  finished: "Play today’s game again",
};

export function createMenuEntry(context: Context): MenuEntry {
  const progress = new DailyProgress(context);
  const play = button(() => progress.playNext());
  const toHome = button(() => home.open(({ openHome }) => openHome(context)), "Quiz and calendar");
  setAttributes(play, { id: "daily", class: "btn btn-primary", "data-leaves": "" });
  setAttributes(toHome, { id: "daily-home", "data-leaves": "" });

  function refresh(): string {
    const today = progress.days.on(progress.today().date);
    const [state, streak] = [progress.stateOf(today), progress.streaks().current];
    const isBehind = progress.canStillEarn(progress.yesterday());
    const status = isBehind ? "Yesterday’s is not finished" : statusOf(today, state);
    setContent(
      play,
      progress.nextDay().date === today.date ? LABELS[state] : "Finish yesterday’s game",
    );
    return streak > 0
      ? `${countOf(streak, "day")} in a row · ${status}`
      : `A game and a quiz · ${status}`;
  }

  return { controls: [play, toHome], refresh };
}

function statusOf(day: Day, state: GameState): string {
  if (state === "finished") return areCallsDone(day) ? "All done ✓" : "Game done ✓";
  if (areCallsDone(day)) return "Calls done ✓";
  return state === "begun" || day.calls.length > 0 ? "Not finished" : "Not played yet";
}
