// The daily home: the streak, one day's game and calls, and the calendar.

import { minutesUntilTomorrow } from "../../dates";
import { TARGETS } from "../../game";
import { areCallsDone, type Day } from "../../games/day";
import type { Streaks } from "../../games/streak";
import type { App } from "../../kit/app";
import { openDialog } from "../../kit/back-button";
import { addDialog, focusBody } from "../../kit/dialog";
import { askQuiz } from "../../kit/quiz/quiz";
import { connectDialogSolver, type WhenSolved } from "../../kit/solver";
import { watchKeys } from "../../platform/storage";
import { timer } from "../../platform/timer";
import { focusRoll } from "../../views/buttons";
import { byId, setAttributes, setContent } from "../../views/dom";
import { dateText } from "../../views/mode-label";
import { createCalendar } from "./calendar";
import { dayNote, drawCallsCard, drawGameCard, drawResult } from "./day-cards";
import { Diary, type DiaryNeeds } from "./diary";
import { callsAgain, fiveCalls } from "./five-calls";
import { flame } from "./flame";
import markup from "./home.html?raw";
import styles from "./home.scss?inline";
import { resultOf } from "./result";
import { shareDay } from "./share-day";

const DIALOG = { name: "day", title: "", markup, styles, isWide: true };
const LONG_DATE = { weekday: "short", day: "numeric", month: "short" } as const;
const MINUTE_MS = 60_000;

type Needs = DiaryNeeds & Pick<App, "lazy" | "services">;

export function start(app: Needs): Home {
  return new Home(app, new Diary(app));
}

class Home {
  private readonly dialog = addDialog(DIALOG);
  private readonly drawCalendar = createCalendar((date) => this.choose(date));
  private readonly whenSolved: WhenSolved;
  /** With none, the home shows today, and moves on at midnight. */
  private chosenDate?: string;
  private shown!: Day;
  private stopClock?: () => void;

  constructor(
    private readonly app: Needs,
    private readonly diary: Diary,
  ) {
    this.whenSolved = connectDialogSolver(app, this.dialog, byId("day-solver"));
    byId("streak-box").prepend(flame());
    // Below the part that scrolls, it is always in view.
    this.dialog.append(byId("share-day"));
    this.connectButtons();
    watchKeys(() => this.dialog.open && this.draw());
  }

  open(date?: string): void {
    openDialog(this.dialog);
    this.choose(date);
  }

  private connectButtons(): void {
    const dailyGame = this.app.lazy(() => import("./daily"));
    const actions = {
      "to-today": () => this.choose(),
      "to-yesterday": () => this.choose(this.diary.yesterday().date),
      "five-calls": () => this.askCalls(this.shown.date, fiveCalls),
      "calls-again": () => this.askCalls(this.shown.date, callsAgain),
      "day-review": () => this.review(),
      "share-day": () => this.share(),
      "day-game": () => {
        const { date } = this.shown;
        this.dialog.close();
        dailyGame.onPress((game) => game.play(date));
        focusRoll();
      },
    };
    for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
  }

  private choose(date?: string): void {
    this.show(date);
    focusBody(this.dialog);
    byId("streak-box").scrollIntoView({ block: "end" });
  }

  private show(date?: string): void {
    this.chosenDate = date === this.diary.today().date ? undefined : date;
    this.draw();
  }

  /** The home stays on that date, so that its score shows even if midnight passes meanwhile. */
  private askCalls(date: string, stepsOf: typeof fiveCalls): void {
    // The button will be gone when the quiz hands the focus back.
    focusBody(this.dialog);
    askQuiz(this.app, {
      title: `Five calls · ${dateText(date)}`,
      target: TARGETS.usual,
      steps: (solution) => stepsOf(solution, this.diary, date),
      onAnswered: () => this.show(date),
    });
  }

  private review(): void {
    const match = this.diary.finishedMatch(this.shown);
    if (match) this.app.services.openReview?.(match);
  }

  private share(): void {
    this.whenSolved(TARGETS.usual, (solution) => {
      this.drawDay();
      shareDay(solution, this.diary, this.shown.date);
    });
  }

  private draw(): void {
    const { diary } = this;
    const [days, today] = [diary.days.all(), diary.today().date];
    const chosen = this.chosenDate ?? today;
    const begun = this.app.savedGames.list().flatMap(({ daily }) => daily?.date ?? []);
    drawStreaks(diary.streaks(days), minutesUntilTomorrow(this.app.now()));
    this.drawCalendar({ days, begun, today, chosen });
    this.shown = diary.days.on(chosen);
    this.drawDay();
    this.stopClock?.();
    this.stopClock = timer(() => this.dialog.open && this.draw(), this.untilNextMinute());
  }

  private drawDay(): void {
    const { diary, shown: day } = this;
    const today = diary.today().date;
    const isToday = day.date === today;
    const finished = diary.finishedMatch(day);
    setContent(
      byId("day-title"),
      isToday ? `Today · ${dateText(today)}` : dateText(day.date, LONG_DATE),
    );
    setContent(byId("day-note"), dayNote(day, diary));
    byId("other-day").hidden = isToday;
    byId("to-yesterday").hidden = !isToday || !diary.canStillEarn(diary.yesterday());
    byId("day-review").hidden = !finished || !this.app.services.openReview;
    byId("share-day").hidden = !finished && !areCallsDone(day);
    drawGameCard(day, diary);
    drawCallsCard(day, today);
    this.whenSolved(finished ? TARGETS.usual : null, (solution) => {
      if (finished) drawResult(resultOf(solution, diary, day.date, finished));
    });
  }

  private untilNextMinute(): number {
    return MINUTE_MS - (this.app.now().getTime() % MINUTE_MS);
  }
}

function drawStreaks({ current, best }: Streaks, minutesLeft: number): void {
  const [hours, minutes] = [Math.floor(minutesLeft / 60), minutesLeft % 60];
  const wait = `${hours > 0 ? `${hours} h ` : ""}${minutes} min`;
  setAttributes(byId("streak-box"), { "data-out": current === 0 });
  setContent(byId("streak"), String(current));
  setContent(byId("streak-unit"), `${current === 1 ? "day" : "days"} in a row`);
  setContent(byId("streak-note"), `Best ${best} · next day in ${wait}`);
}
