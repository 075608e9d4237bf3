// Every screen of both pages, at 320 px, in a padded test language that runs right to left,
// and in the two real languages with the longest words.

import { formatTurn, parseTurn } from "../../src/storage/links/turn-link";
import { fileOf } from "../support/archive";
import { expect, test } from "../support/browser";
import { challengeLink, playToEnd } from "../support/daily";
import { playMoves } from "../support/games";
import { testLanguage } from "../support/messages";
import { Teacher } from "../support/teacher";

test.use({ viewport: { width: 320, height: 568 } });
test.beforeEach(({ page }) =>
  page.route("**/assets/ar-*.json", (route) => route.fulfill({ json: testLanguage() })),
);

/** Runs in the page: whatever is in English, or is left unfilled. */
function englishOnScreen() {
  // Language names, key caps, formulas, a file type, the letters of SKUNK, and the lab's example entries.
  const allowed = /^(CSV|[SKUNRHA-D]|[“ ]*(hold|roll) .*)$/;
  const shown = [...document.querySelectorAll("body *")].filter(
    (part) =>
      (part.closest("select") ?? part).checkVisibility() &&
      !part.closest("#language *, code, textarea"),
  );
  const textsOf = (part) => [
    ...[...part.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...["aria-label", "aria-valuetext", "placeholder", "title", "label", "data-empty"].map(
      (name) => part.getAttribute(name) ?? "",
    ),
    part.matches("input[type=text]") ? part.value : "",
  ];
  return [document.title, ...shown.flatMap(textsOf)]
    .map((text) => text.trim())
    .filter(
      (text) => /[a-z{}]/i.test(text.replace(/\u2068[A-D]\u2069/g, "")) && !allowed.test(text),
    );
}

/** Runs in the page: each box that overflows, and each word that is split over two lines. */
function misfitsOnScreen() {
  const shown = [...document.querySelectorAll("body *")].filter((part) => part.checkVisibility());
  const boxes = shown.filter((part) =>
    part.matches(
      "button:not(.pupil), .btn, .card, .way, .notice, .tray, .masthead, dialog > *, h1, h2",
    ),
  );
  const overflowing = [document.documentElement, ...boxes].filter(
    (part) =>
      part.scrollWidth > part.clientWidth + 1 ||
      (part.matches("button") && part.scrollHeight > part.clientHeight + 1),
  );
  const isSplit = (node, { 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return [...range.getClientRects()].filter(({ width }) => width > 1).length > 1;
  };
  const splitWords = shown
    .filter((part) => !part.matches("textarea, .visually-hidden"))
    .flatMap((part) => [...part.childNodes].filter((node) => node instanceof Text))
    .flatMap((node) =>
      [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)].filter((word) =>
        isSplit(node, word),
      ),
    );
  return [
    ...overflowing.map((part) => `overflow: ${part.id || part.className || part.tagName}`),
    ...splitWords.map(([word]) => `split: ${word}`),
  ];
}

const isTestLanguage = (page) => page.evaluate(() => document.documentElement.lang === "ar");

async function expectNoEnglish(page, text) {
  if (await isTestLanguage(page)) expect(text).not.toMatch(/[a-z{}]/i);
}

/** Presses each control in turn, and checks the screen after each. One that starts with "?" is only waited for. */
async function visit(page, ...controls) {
  for (const control of controls) {
    if (control.startsWith("?")) await page.waitForSelector(control.slice(1));
    else await page.click(control);
    expect.soft(await page.evaluate(misfitsOnScreen), control).toEqual([]);
    if (await isTestLanguage(page))
      expect.soft(await page.evaluate(englishOnScreen), control).toEqual([]);
  }
}

const closeDialogs = (page) =>
  page.evaluate(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));

async function visitDialog(page, ...controls) {
  await visit(page, ...controls);
  await closeDialogs(page);
}

async function tourBoard({ page, player }) {
  await visit(page, "?#suggestion", "#coach", "?[data-advice]");
  await visitDialog(page, "#map", "?#map-reading b");
  await visitDialog(page, "#rules");
  await visitDialog(page, "#settings", "#coachWaits");
  await player.enter("#target", "0");
  await visit(page, "?#target-note");
  await player.enter("#target", 30);
  await player.play("2H451");
  await visit(page, "?#advice b", "#new-game", "#resume");
  await visitDialog(page, "#history--0 li");
  await player.play("66666");
  await visitDialog(
    page,
    "?#play-today",
    "#review",
    "#review-more summary",
    "#step-on",
    "#review-again",
    "#quiz-words button >> nth=0",
    "#quiz-roll",
  );
  await visitDialog(page, "#games", "?#standings li", "#standings .btn", "#delete");
  await page.click("#games");
  await page.setInputFiles("#import", fileOf("[]"));
  await visitDialog(
    page,
    "?#import-result:not(:empty)",
    "#game-list button",
    "#delete-game",
    "?dialog .notice",
  );
  await visitDialog(page, "#play", "#practise", "#quiz-hold");

  await visit(page, "#play", "#way-computer summary", "#way-together summary", "#add-player");
  await page.selectOption("#rule-set", "big-pig");
  await visit(page, "#real-dice", "#sit-down", "#face--1", "#face--1");
  await visitDialog(page, "#rules");
  await visitDialog(page, "#play", "#way-together summary", "#remove-player--1", "#add-player");
}

async function tourDayAndLink({ page, player, site }) {
  await visit(page, "#play", "#way-today summary", "#daily", "?.notice");
  await page.evaluate(playToEnd, 15);
  await visit(page, "?#accuracy");
  await expectNoEnglish(page, (await player.share("#challenge")).replace(/http.*/, ""));
  await visitDialog(page, "#to-daily-home", "?#day-result strong", "#five-calls", "#quiz-roll");
  await page.goto(site.url + challengeLink("2026-12-17", "ليلى"));
  await visit(page, "?.notice");
  await page.evaluate(playToEnd, 20);
  await visit(page, "?.who-won", "#play", "#way-friend summary");
  await player.enter("#paste-link", "؟");
  await visit(page, "?#paste-fault", "#play-by-link");
  await player.play("45H");
  await visit(page, "?#send-turn");
  const [message, link] = (await player.share("#send-turn")).split(/ (?=http)/);
  await expectNoEnglish(page, message);
  const { value: match } = parseTurn(new URL(link).hash);
  await page.goto(site.url + formatTurn({ ...match, game: playMoves("66H") }));
  await visit(page, "?#take-theirs", "#keep-mine");
  await visitDialog(page, "#games", "?#unfinished li");
  await page.goto(`${site.url}#turn=2.x`);
  await visit(page, "?.notice");
}

async function tourClassroom({ page, site }) {
  const teacher = await new Teacher(page).open(site.url);
  await visit(page, "#lesson-plan", "#close-plan");
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 718, height: 1047 });
  await visit(page, "?#score-sheet table");
  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.fill("#roster", "ليلى\t1\nعمر\t2\nسارة\t3");
  await page.fill("#class-name", "٧ب");
  await page.selectOption("#round-count", "1");
  await visit(page, "?#as-list", "#save-class", "#with-wise-pig", "#start-class");
  await teacher.throws("5");
  await visit(
    page,
    "#pupil--0",
    "#put-right",
    "#pupil--1",
    ".notice button >> nth=-1",
    "#real-dice",
    "#face--1",
    "?#class-csv",
    "#show-ranking",
  );
  await expectNoEnglish(page, (await teacher.download("#class-csv")).text);
  await visit(
    page,
    "#play-again",
    "#lab",
    "#run--10",
    "#show-exact",
    "#charts summary >> nth=0",
    "#due",
    "#run--10",
    "#show-exact",
  );
  await expectNoEnglish(page, (await teacher.download("#lab-csv")).text);
  await visit(
    page,
    "#tournament",
    "?#standings tr",
    "#run-tournament",
    "?#pairs td",
    "#show-exact",
    ".entries-card summary",
  );
}

for (const [name, locale] of [
  ["the test language", "ar"],
  ["German", "de"],
  ["Russian", "ru"],
]) {
  test.describe(`in ${name}`, () => {
    test.use({ locale });
    test("the board, its dialogs and house rules", tourBoard);
    test("the day, and a game by link", tourDayAndLink);
    test("the class game, its printouts and the lab", tourClassroom);
  });
}
