// The day in Ways to play: the way to its home, which tells how today stands, and a button that plays.

import { areCallsDone, type Day } from "../../games/day";
import type { App, MenuEntry } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import { tile } from "../../kit/tile";
import { countOf } from "../../kit/words";
import { button, element, setAttributes, setContent } from "../../views/dom";
import { Diary, PLAY_LABELS, type DiaryNeeds, type GameState } from "./diary";
import { flame } from "./flame";
import styles from "./menu-entry.scss?inline";

export function start(app: DiaryNeeds & Pick<App, "lazy">): MenuEntry {
  const diary = new Diary(app);
  const [home, dailyGame] = [app.lazy(() => import("./home")), app.lazy(() => import("./daily"))];
  const description = element("span");
  const words = { id: "daily-home", title: "Daily game and quiz", description };
  const openHome = (): void => home.onPress((dialog) => dialog.open());
  const play = button(() => dailyGame.onPress((game) => game.play()));

  function refresh(): void {
    const day = diary.days.on(diary.today().date);
    const [state, streak] = [diary.stateOf(day), diary.streaks().current];
    const isBehind = diary.canStillEarn(diary.yesterday());
    const status = isBehind ? "yesterday’s is not finished" : statusOf(day, state);
    setContent(description, streak > 0 ? `${countOf(streak, "day")} in a row · ${status}` : status);
    setContent(play, PLAY_LABELS[state]);
    setAttributes(play, {
      id: "daily",
      class: "btn",
      "aria-label": `${PLAY_LABELS[state]}: today’s game`,
    });
  }

  addStyles(styles);
  const row = element("div", { class: "daily-entry" }, tile(words, flame(), openHome), play);
  return { top: row, refresh };
}

function statusOf(day: Day, state: GameState): string {
  if (state === "finished") return areCallsDone(day) ? "all done ✓" : "game done ✓";
  if (areCallsDone(day)) return "calls done ✓";
  return state === "begun" || day.calls.length > 0 ? "not finished" : "not played yet";
}
