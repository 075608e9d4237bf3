import { describe, expect, test } from "vitest";
import { fiveCalls } from "../../../src/features/daily/five-calls";
import { DailyProgress } from "../../../src/features/daily/progress";
import { GameLibrary } from "../../../src/storage/game-library";
import logV1 from "../../fixtures/daily-log-v1.json?raw";
import dayV1 from "../../fixtures/day-v1.json?raw";
import leftByRelease2 from "../../fixtures/storage-v2.json";
import { solution } from "../../support/daily";
import { answer, positionText } from "../../support/quiz";
import { fakeStorage, openTable } from "../../support/table";

const WIN = "6".repeat(17);
const FIVE = Array(5).fill(true);

function openDay({ local, clock = { time: new Date(2026, 11, 25, 23, 50) } } = {}) {
  const tab = openTable({ local, now: () => clock.time });
  const progress = new DailyProgress(tab);
  tab.table.subscribe(() => progress.followBoard());
  function start(date = progress.today().date) {
    tab.table.putOnBoard(progress.prepareMatch(date));
    return tab.table.match.daily.attempt;
  }
  return {
    ...tab,
    progress,
    start,
    clock,
    goTo: (date, year = 2026) => (clock.time = new Date(year, 11, date, 0, 10)),
    finish: (date) => (start(date), tab.play(WIN)),
    calls: (date = progress.today().date) => fiveCalls(solution, progress, date),
    streak: () => progress.streaks().current,
  };
}

function withStreakOfFive() {
  const tab = openDay();
  for (const date of [21, 22, 23, 24, 25]) {
    tab.goTo(date);
    tab.finish();
  }
  return tab;
}

describe("the scored try", () => {
  test("can be left and resumed, and after it comes practice", () => {
    const first = openDay();
    expect([first.start(), first.start()]).toEqual(["on-the-day", "on-the-day"]);
    first.play("45");
    const second = openDay(first);
    expect([second.start(), second.table.game.moves]).toEqual(["on-the-day", "45"]);
    second.play("6".repeat(16));
    expect([second.start(), second.start("2026-12-24"), second.streak()]).toEqual([
      "practice",
      "late",
      1,
    ]);
  });

  test("is not had again by discarding it or in a second tab, though practice then earns the day", () => {
    const first = openDay();
    const second = openDay(first);
    for (const tab of [first, second]) tab.start();
    first.play("4");
    second.table.syncWithStorage();
    expect(second.table.match.daily).toBeUndefined();
    second.unfinishedGames.discard(first.table.match.id);
    expect(second.start()).toBe("practice");
    second.play(WIN);
    expect([second.streak(), second.progress.days.on("2026-12-25").game.isScored]).toEqual([
      1,
      false,
    ]);
  });

  test.each([
    [26, true],
    [27, false],
  ])("finished on the %ith, keeps its date, and earns it: %s", (date, isEarned) => {
    const tab = openDay();
    tab.start();
    tab.play(WIN.slice(1));
    tab.goTo(date);
    tab.play("6");
    expect(tab.progress.days.all()).toMatchObject([{ date: "2026-12-25", isEarned }]);
  });

  test("still earns its day after the clock was wrong for a while", () => {
    const tab = openDay();
    tab.start();
    tab.goTo(25, 2031);
    tab.play("4");
    tab.goTo(25);
    tab.play(WIN);
    expect(tab.streak()).toBe(1);
  });
});

describe("a streak of five", () => {
  test("is neither cut nor raised by tomorrow's game, until tomorrow comes", () => {
    const tab = withStreakOfFive();
    tab.finish("2026-12-26");
    expect(tab.progress.streaks()).toEqual({ current: 5, best: 5 });
    tab.goTo(26);
    expect(tab.progress.streaks()).toEqual({ current: 6, best: 6 });
  });

  test("is not raised by a day played late, and stays the best when it is broken", () => {
    const tab = withStreakOfFive();
    tab.goTo(27);
    tab.finish("2026-12-26");
    answer(tab.calls("2026-12-26"), ...FIVE);
    tab.finish();
    expect(tab.progress.streaks()).toEqual({ current: 1, best: 5 });
  });

  test("stands when every game is deleted, and so do the results", async () => {
    const tab = withStreakOfFive();
    const library = new GameLibrary(tab.store);
    await library.remove((await library.list()).games);
    const { progress, start } = openDay(tab);
    expect([progress.streaks().current, start()]).toEqual([5, "practice"]);
    expect(progress.finishedMatch(progress.days.on("2026-12-22")).game.moves).toBe(WIN);
  });
});

describe("five calls", () => {
  test("earn the day at the fifth, and carry on after a reload", () => {
    const first = openDay();
    const asked = answer(first.calls(), false, true);
    const second = openDay(first);
    const rest = answer(second.calls(), true, true);
    expect([second.streak(), new Set([...asked, ...rest].map(positionText)).size]).toEqual([0, 4]);
    answer(second.calls(), false);
    expect(second.progress.days.on("2026-12-25").calls).toEqual([false, true, true, true, false]);
    expect([second.streak(), second.calls().next().done]).toEqual([1, true]);
  });

  test("keep the first answer when two tabs show the same call", () => {
    const first = openDay();
    const [here, there] = [first, openDay(first)].map((tab) => tab.calls().next().value);
    here.onAnswer(false);
    expect(there.onAnswer(true)).toContain("another tab");
    expect(first.progress.days.on("2026-12-25").calls).toEqual([false]);
  });

  test.each([
    [26, true],
    [27, false],
  ])("begun on the 25th and finished on the %ith earn their day: %s", (date, isEarned) => {
    const tab = openDay();
    answer(tab.calls(), true);
    tab.goTo(date);
    expect(tab.progress.canStillEarn(tab.progress.days.on("2026-12-25"))).toBe(isEarned);
    answer(tab.calls("2026-12-25"), ...FIVE.slice(1));
    expect(tab.progress.days.all()).toMatchObject([{ date: "2026-12-25", isEarned }]);
  });

  test("and the game of one day count once", () => {
    const tab = openDay();
    tab.finish();
    answer(tab.calls(), ...FIVE);
    expect(tab.progress.streaks()).toEqual({ current: 1, best: 1 });
  });
});

describe("stored data", () => {
  test("version 1 of a day's log opens", () => {
    expect(openDay({ local: fakeStorage({ "pig:daily:2026-12-25": logV1 }) }).start()).toBe(
      "practice",
    );
  });

  test("version 1 of a day opens", () => {
    const { progress } = openDay({ local: fakeStorage({ "pig:day:2026-12-24": dayV1 }) });
    const day = progress.yesterday();
    expect([progress.streaks().current, day.calls.length]).toEqual([1, 5]);
    expect(progress.finishedMatch(day).game.winner).not.toBeNull();
  });

  test("a day earned under release 2 counts", () => {
    expect(openDay({ local: fakeStorage({ ...leftByRelease2.local }) }).streak()).toBe(1);
  });

  test.each([
    ["daily:2026-12-25", logV1.replace("daily-", "daily ")],
    ["day:2026-12-25", dayV1],
    ["day:2026-12-24", dayV1.replace("true", '"yes"')],
  ])("a bad value under %s is refused when it is read", (key, text) => {
    const tab = openDay({ local: fakeStorage({ [`pig:${key}`]: text }) });
    expect([tab.start(), tab.streak(), tab.problems]).toEqual(["on-the-day", 0, ["damaged"]]);
  });
});
