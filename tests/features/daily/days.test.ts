import { expect, test } from "vitest";
import { Days } from "../../../src/features/daily/days";
import logV1 from "../../fixtures/daily-log-v1.json?raw";
import { fakeStorage, openTable } from "../../support/table";

function openDay({ local, clock = { time: new Date(2026, 11, 25, 23, 50) } } = {}) {
  const tab = openTable({ local, now: () => clock.time });
  const days = new Days(tab);
  const start = (date = days.today().date) => (
    tab.table.take(days.matchFor(date)),
    tab.table.match.daily.attempt
  );
  return { ...tab, days, start, clock };
}

test("the scored try can be left and resumed, and after it comes practice", () => {
  const first = openDay();
  expect([first.start(), first.start()]).toEqual(["on-the-day", "on-the-day"]);
  first.play("45");
  const second = openDay(first);
  expect([second.start(), second.table.game.moves]).toEqual(["on-the-day", "45"]);
  second.play("6".repeat(16));
  expect([second.start(), second.start("2026-12-24"), second.days.streak()]).toEqual([
    "practice",
    "late",
    1,
  ]);
});

test("discarding it gives no second one, and nor does a second tab", () => {
  const first = openDay();
  const second = openDay(first);
  for (const tab of [first, second]) tab.start();
  first.play("4");
  second.table.followOtherTabs();
  expect(second.table.match.daily).toBeUndefined();
  second.savedGames.discard(first.table.match.id);
  expect(second.start()).toBe("practice");
});

test("version 1 of a day's log opens", () => {
  expect(openDay({ local: fakeStorage({ "pig:daily:2026-12-25": logV1 }) }).start()).toBe(
    "practice",
  );
});

test.each([
  [26, "on-the-day", 1],
  [27, "late", 0],
])(
  "finished on the %ith, the game of the 25th keeps its date and is %s",
  (date, attempt, streak) => {
    const tab = openDay();
    tab.start();
    tab.play("4");
    tab.clock.time = new Date(2026, 11, date, 0, 10);
    tab.play("6".repeat(16));
    expect([tab.days.scoredTry("2026-12-25").daily.attempt, tab.days.streak()]).toEqual([
      attempt,
      streak,
    ]);
  },
);
