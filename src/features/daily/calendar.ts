// A month of days, any of which can be opened.

import { t } from "../../i18n/dialogs";
import { formatDate, joinFacts } from "../../i18n/format";
import { addDays, firstDayOfWeek } from "../../lib/dates";
import { buttonWith, byId, element, onClicks, setAttributes, setContent } from "../../lib/dom";
import { areCallsDone, countRightCalls, finishedGameOf, type Day } from "../../storage/day";
import { CALLS_A_DAY } from "../../strategy/quiz-positions";
import { PERSON } from "./play-out";

const WEEK = 7;
const LONGEST_MONTH = 31;
/** Any Monday, to take the names of the weekdays from. */
const A_MONDAY = "2024-01-01";

interface CalendarState {
  readonly days: readonly Day[];
  /** The dates whose game is waiting to be finished. */
  readonly begun: readonly string[];
  readonly today: string;
  readonly chosen: string;
}

export class Calendar {
  private state!: CalendarState;
  /** Such as "2026-12". */
  private month = "";

  constructor(private readonly onChoose: (date: string) => void) {
    onClicks({
      "month-back": () => this.turnTo(addDays(`${this.month}-01`, -1)),
      "month-on": () => this.turnTo(addDays(`${this.month}-01`, LONGEST_MONTH)),
    });
  }

  /** Turns to the chosen day's month whenever that day changes. */
  draw(state: CalendarState): void {
    const hasMoved = state.chosen !== this.state?.chosen;
    this.state = state;
    this.turnTo(hasMoved ? state.chosen : this.month);
  }

  private turnTo(date: string): void {
    const { state } = this;
    const month = monthOf(date);
    const focused = byId("calendar").querySelector<HTMLElement>(":focus")?.dataset.date;
    const days = datesOf(month).map((each) => dayButton(each, state, this.onChoose));
    const latest = [state.today, state.days[0]?.date ?? ""].sort()[1];
    this.month = month;
    byId("calendar").replaceChildren(...createLeadingCells(month), ...days);
    document.querySelector<HTMLElement>(`[data-date="${focused}"]`)?.focus({ preventScroll: true });
    setContent(byId("month"), formatDate(`${month}-01`, { month: "long", year: "numeric" }));
    setAttributes(byId("month-on"), { disabled: month >= monthOf(latest) });
  }
}

/** The weekdays' headings, and the gaps before the 1st. */
function createLeadingCells(month: string): HTMLElement[] {
  const firstDay = firstDayOfWeek();
  const gaps = (new Date(`${month}-01`).getUTCDay() + WEEK - firstDay) % WEEK;
  return [
    ...Array.from({ length: WEEK }, (_, day) =>
      weekdayHeading(addDays(A_MONDAY, firstDay - 1 + day)),
    ),
    ...Array.from({ length: gaps }, () => element("span")),
  ];
}

function dayButton(
  date: string,
  calendar: CalendarState,
  onChoose: (date: string) => void,
): HTMLElement {
  const state = stateOf(date, calendar);
  const results = listResults(calendar.days.find((day) => day.date === date));
  const longDate = formatDate(date, { day: "numeric", month: "long" });
  const attributes = {
    class: "btn",
    "data-date": date,
    "data-state": state,
    "aria-label": joinFacts(longDate, t(`day-is-${state}`), ...results.map(({ words }) => words)),
    "aria-current": date === calendar.today && "date",
    "aria-pressed": String(date === calendar.chosen),
    // A day that hasn't come can be opened only if a friend's challenge has led to it.
    disabled: date > calendar.today && state === "unplayed",
  };
  const signs = element("i", {}, results.map(({ sign }) => sign).join(""));
  return buttonWith(attributes, () => onChoose(date), String(new Date(date).getUTCDate()), signs);
}

/** How a day's game and calls went, for whichever of the two are finished. */
function listResults(day?: Day): { sign: string; words: string }[] {
  const results = [];
  const game = day && finishedGameOf(day);
  if (game) {
    const hasWon = game.winner === PERSON;
    results.push(
      hasWon ? { sign: "★", words: t("game-won") } : { sign: "○", words: t("game-lost") },
    );
  }
  if (day && areCallsDone(day)) {
    const right = countRightCalls(day);
    results.push({ sign: `${right}/${CALLS_A_DAY}`, words: t("calls-right", { right }) });
  }
  return results;
}

function stateOf(date: string, { days, begun }: CalendarState): "earned" | "played" | "unplayed" {
  const day = days.find((each) => each.date === date);
  if (day?.isEarned) return "earned";
  return day || begun.includes(date) ? "played" : "unplayed";
}

function weekdayHeading(date: string): HTMLElement {
  return element("small", { "aria-hidden": "true" }, formatDate(date, { weekday: "narrow" }));
}

function datesOf(month: string): string[] {
  const dates = Array.from({ length: LONGEST_MONTH }, (_, index) => addDays(`${month}-01`, index));
  return dates.filter((date) => monthOf(date) === month);
}

function monthOf(date: string): string {
  return date.slice(0, "2026-12".length);
}
