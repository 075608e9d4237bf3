// A month of days, any of which can be opened.

import { t } from "../../i18n/dialogs";
import { formatDate } from "../../i18n/format";
import { addDays, firstDayOfWeek } from "../../lib/dates";
import { button, byId, element, setAttributes, setContent } from "../../lib/dom";
import { areCallsDone, countRightCalls, finishedGameOf, type Day } from "../../storage/day";
import { CALLS_A_DAY } from "../../strategy/quiz-positions";
import { PERSON } from "./play-out";

const WEEK = 7;
/** Any Monday, to take the names of the weekdays from. */
const A_MONDAY = "2024-01-01";

interface CalendarState {
  readonly days: readonly Day[];
  /** The dates whose game is waiting to be finished. */
  readonly begun: readonly string[];
  readonly today: string;
  readonly chosen: string;
}

/** It turns to the chosen day's month whenever that day changes. */
export function createCalendar(onChoose: (date: string) => void): (state: CalendarState) => void {
  let state: CalendarState;
  let month = "";
  const firstDay = firstDayOfWeek();

  function draw(): void {
    const first = `${month}-01`;
    const dates = datesOf(month);
    const gaps = (new Date(first).getUTCDay() + WEEK - firstDay) % WEEK;
    const focused = byId("calendar").querySelector<HTMLElement>(":focus")?.dataset.date;
    byId("calendar").replaceChildren(
      ...Array.from({ length: WEEK }, (_, day) =>
        weekdayHeading(addDays(A_MONDAY, firstDay - 1 + day)),
      ),
      ...Array.from({ length: gaps }, () => element("span")),
      ...dates.map((date) => dayButton(date, state, onChoose)),
    );
    document.querySelector<HTMLElement>(`[data-date="${focused}"]`)?.focus({ preventScroll: true });
    setContent(byId("month"), formatDate(first, { month: "long", year: "numeric" }));
    const latest = [state.today, state.days[0]?.date ?? ""].sort()[1];
    setAttributes(byId("month-on"), { disabled: month >= monthOf(latest) });
  }

  function turnTo(date: string): void {
    month = monthOf(date);
    draw();
  }

  byId("month-back").addEventListener("click", () => turnTo(addDays(`${month}-01`, -1)));
  byId("month-on").addEventListener("click", () => turnTo(addDays(`${month}-01`, 31)));
  return (next) => {
    const hasMoved = next.chosen !== state?.chosen;
    state = next;
    turnTo(hasMoved ? next.chosen : month);
  };
}

function dayButton(
  date: string,
  calendar: CalendarState,
  onChoose: (date: string) => void,
): HTMLElement {
  const state = stateOf(date, calendar);
  const results = resultsOf(calendar.days.find((day) => day.date === date));
  const words = [
    formatDate(date, { day: "numeric", month: "long" }),
    t(`day-is-${state}`),
    ...results.map(({ words }) => words),
  ];
  const created = button(
    () => onChoose(date),
    String(Number(date.slice(-2))),
    element("i", {}, results.map(({ sign }) => sign).join("")),
  );
  setAttributes(created, {
    class: "btn",
    "data-date": date,
    "data-state": state,
    "aria-label": words.join(" · "),
    "aria-current": date === calendar.today && "date",
    "aria-pressed": String(date === calendar.chosen),
    // A day that hasn't come can be opened only if a friend's challenge has led to it.
    disabled: date > calendar.today && state === "unplayed",
  });
  return created;
}

/** How a day's game and calls went, for those that are finished. */
function resultsOf(day?: Day): { sign: string; words: string }[] {
  const game = day && finishedGameOf(day);
  const results = game
    ? [
        game.winner === PERSON
          ? { sign: "★", words: t("game-won") }
          : { sign: "○", words: t("game-lost") },
      ]
    : [];
  if (!day || !areCallsDone(day)) return results;
  const right = countRightCalls(day);
  return [...results, { sign: `${right}/${CALLS_A_DAY}`, words: t("calls-right", { right }) }];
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
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return dates.filter((date) => monthOf(date) === month);
}

function monthOf(date: string): string {
  return date.slice(0, "2026-12".length);
}
