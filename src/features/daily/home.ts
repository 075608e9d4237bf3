// The daily home: the streak, one day's game and calls, and the calendar.

import { CLASSIC_CONFIG } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { formatDate, joinFacts } from "../../i18n/format";
import { openDialog } from "../../lib/back-button";
import { minutesUntilTomorrow } from "../../lib/dates";
import { byId, onClicks, setAttributes, setContent } from "../../lib/dom";
import { once } from "../../lib/once";
import { timer } from "../../lib/timer";
import { areCallsDone, type Day } from "../../storage/day";
import { watchKeysUntilQuiet } from "../../storage/other-tabs";
import { addDialog, focusBody } from "../../views/dialog";
import { focusRoll } from "../../views/focus";
import { askQuiz } from "../../views/quiz/quiz";
import { connectDialogSolver } from "../../views/solver";
import type { Context } from "../context";
import { openReview } from "../review";
import { Calendar } from "./calendar";
import { dayNote, drawCallsCard, drawGameCard, drawResult } from "./day-cards";
import { callsAgain, fiveCalls } from "./five-calls";
import { flame } from "./flame";
import markup from "./home.html?raw";
import "./home.scss";
import { DailyProgress } from "./progress";
import { composeResult } from "./result";
import { shareDay } from "./share-day";
import type { Streaks } from "./streak";

const DIALOG = { name: "day", title: "", markup, isWide: true };
const LONG_DATE = { weekday: "short", day: "numeric", month: "short" } as const;
const MINUTE_MS = 60_000;

export const dailyHome = once((context: Context) => new Home(context, new DailyProgress(context)));

class Home {
  private readonly dialog = addDialog(DIALOG);
  private readonly calendar = new Calendar((date) => this.goToDay(date));
  private readonly whenSolved = connectDialogSolver(this.dialog, byId("day-solver"));
  /** The day that the player picked. With none, the home shows today, and moves on at midnight. */
  private chosenDate?: string;
  private shown!: Day;
  private stopClock?: () => void;

  constructor(
    private readonly context: Context,
    private readonly progress: DailyProgress,
  ) {
    byId("streak-box").prepend(flame());
    // Share goes below the part that scrolls, so it is always in view.
    this.dialog.append(byId("share-day"));
    this.connectButtons();
    watchKeysUntilQuiet(() => this.drawIfOpen());
  }

  open(date?: string): void {
    openDialog(this.dialog);
    this.goToDay(date);
  }

  private connectButtons(): void {
    onClicks({
      "to-today": () => this.goToDay(),
      "to-yesterday": () => this.goToDay(this.progress.yesterday().date),
      "five-calls": () => this.askCalls(this.shown.date, fiveCalls),
      "calls-again": () => this.askCalls(this.shown.date, callsAgain),
      "day-review": () => this.review(),
      "share-day": () => this.share(),
      "day-game": () => {
        this.dialog.close();
        this.progress.play(this.shown.date);
        focusRoll();
      },
    });
  }

  private goToDay(date?: string): void {
    this.setDate(date);
    focusBody(this.dialog);
    byId("streak-box").scrollIntoView({ block: "end" });
  }

  private setDate(date?: string): void {
    this.chosenDate = date === this.progress.today().date ? undefined : date;
    this.draw();
  }

  /** Opens the quiz. The home stays on its date, so the score shows even if midnight passes. */
  private askCalls(date: string, createSteps: typeof fiveCalls): void {
    // Moves the focus first, since the pressed button will be gone when the quiz closes.
    focusBody(this.dialog);
    askQuiz({
      title: joinFacts(t("five-calls"), formatDate(date)),
      config: CLASSIC_CONFIG,
      steps: (solution) => createSteps(solution, this.progress, date),
      onAnswered: () => this.setDate(date),
    });
  }

  private review(): void {
    const match = this.progress.finishedMatch(this.shown);
    if (match) openReview(this.context, match);
  }

  private share(): void {
    this.whenSolved(CLASSIC_CONFIG, (solution) => {
      this.drawDay();
      shareDay(solution, this.progress, this.shown.date);
    });
  }

  private draw(): void {
    const { progress } = this;
    const days = progress.days.all();
    const today = progress.today().date;
    const chosen = this.chosenDate ?? today;
    const begun = this.context.data.unfinishedGames
      .list()
      .flatMap(({ daily }) => daily?.date ?? []);
    drawStreaks(progress.streaks(days), minutesUntilTomorrow(this.context.data.now()));
    this.calendar.draw({ days, begun, today, chosen });
    this.shown = progress.days.on(chosen);
    this.drawDay();
    this.redrawAtNextMinute();
  }

  private drawIfOpen(): void {
    if (this.dialog.open) this.draw();
  }

  private drawDay(): void {
    const { progress, shown: day } = this;
    const finished = progress.finishedMatch(day);
    drawHeading(day, progress);
    drawGameCard(day, progress);
    drawCallsCard(day, progress.today().date);
    byId("day-review").hidden = !finished;
    byId("share-day").hidden = !finished && !areCallsDone(day);
    this.whenSolved(finished ? CLASSIC_CONFIG : null, (solution) => {
      if (finished) drawResult(composeResult(solution, progress, day.date, finished));
    });
  }

  private redrawAtNextMinute(): void {
    const waitMs = MINUTE_MS - (this.context.data.now().getTime() % MINUTE_MS);
    this.stopClock?.();
    this.stopClock = timer(() => this.drawIfOpen(), waitMs);
  }
}

/** Names the day on show, and offers the way to today, or to yesterday if that can still count. */
function drawHeading(day: Day, progress: DailyProgress): void {
  const isToday = day.date === progress.today().date;
  const title = isToday
    ? joinFacts(t("today"), formatDate(day.date))
    : formatDate(day.date, LONG_DATE);
  setContent(byId("day-title"), title);
  setContent(byId("day-note"), dayNote(day, progress));
  byId("other-day").hidden = isToday;
  byId("to-yesterday").hidden = !isToday || !progress.canStillEarn(progress.yesterday());
}

function drawStreaks({ current, best }: Streaks, minutesLeft: number): void {
  const hours = Math.floor(minutesLeft / 60);
  const minutes = minutesLeft % 60;

  setAttributes(byId("streak-box"), { "data-out": current === 0 });
  setContent(byId("streak"), String(current));
  setContent(byId("streak-unit"), t("streak-unit", { count: current }));
  setContent(byId("streak-note"), t("streak-note", { best, hours, minutes }));
}
