// A tap on one of 40 pupils beside a press on a page of one button, with the CPU slowed four times.
// And opening the page with a year of classes and results, beside opening it with none.

import { USUAL_RULES } from "../../src/match/class-rules";
import { SAVED_CLASSES } from "../../src/storage/class-formats";
import { resultFormat } from "../../src/storage/class-results";
import { TSX_HELPER } from "../../tests/support/player";
import { seededRandom } from "../../tests/support/random";
import { namesOf, Teacher } from "../../tests/support/teacher";
import { interleaved, report, round } from "./report";
import { clickLatencies, onStage, watchedPage } from "./stage";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, slowdown: 4 };
const TAPS = 20;

/** After a pause of random length, so that taps fall anywhere within a frame. */
async function tapEach(page, selectors, random) {
  const boxes = await Promise.all(
    selectors.map((selector) => page.locator(selector).boundingBox()),
  );
  await page.waitForTimeout(1000);
  const latencies = await clickLatencies(page, async () => {
    for (const { x, y } of boxes) {
      await page.mouse.move(x + 10, y + 10);
      await page.waitForTimeout(400 + 50 * random());
      await page.mouse.click(x + 10, y + 10);
    }
  });
  await page.close();
  return latencies;
}

/** Ten classes of 30, and 200 games of five rounds in which everyone sits. */
function yearOfLessons() {
  const names = namesOf(30);
  const sittings = names.map((_, pupil) => ({ type: "sit", pupil }));
  const throws = [4, 2, 5].map((face) => ({ type: "throw", faces: [face] }));
  const events = Array(5)
    .fill([{ type: "next-round" }, ...throws, ...sittings])
    .flat()
    .slice(1);
  const classes = Array.from({ length: 10 }, (_, index) => ({
    name: `Class ${index}`,
    roster: names.join("\n"),
  }));
  const results = Array.from({ length: 200 }, (_, index) => {
    const [id, finishedAt] = [`r${index}`, new Date(Date.UTC(2026, 0, index)).toJSON()];
    const result = {
      id,
      finishedAt,
      className: classes[index % 10].name,
      rules: USUAL_RULES,
      names,
      events,
    };
    return [resultFormat(id).key, resultFormat(id).format(result)];
  });
  return [
    ...results,
    [SAVED_CLASSES.key, SAVED_CLASSES.format({ ...SAVED_CLASSES.empty, classes })],
  ];
}

/** Runs in the page: notes when the first frame of the set-up has been painted. */
function watchForPaint() {
  const afterFrame = () =>
    requestAnimationFrame(() => setTimeout(() => (window.paintedAt ??= performance.now())));
  new MutationObserver(afterFrame).observe(document, {
    subtree: true,
    attributeFilter: ["data-phase"],
  });
}

async function benchOpening(browser, url) {
  const openWith = (entries) => async () => {
    const page = await browser.newPage({ viewport: PROJECTOR.viewport, serviceWorkers: "block" });
    await page.addInitScript(TSX_HELPER);
    await page.addInitScript(watchForPaint);
    await page.goto(`${url}classroom.html`);
    await page.evaluate(
      (all) => all.forEach(([key, text]) => localStorage.setItem(`pig:${key}`, text)),
      entries,
    );
    const times = [];
    while (times.length < 5) {
      await page.reload();
      times.push(await (await page.waitForFunction(() => window.paintedAt)).jsonValue());
    }
    await page.close();
    return times;
  };
  const [noneMs, yearMs] = await interleaved(3, [openWith([]), openWith(yearOfLessons())]);
  report("Opening the classroom, at full speed", [
    {
      "nothing stored, ms": round(noneMs),
      "10 classes and 200 results, ms": round(yearMs),
      ratio: round(yearMs / noneMs, 2),
    },
  ]);
}

export function benchClassroom() {
  return onStage(async ({ browser, urls }) => {
    const random = seededRandom(1);
    async function baseline() {
      const { page } = await watchedPage(browser, PROJECTOR);
      await page.goto(urls.baseline);
      return tapEach(page, Array(TAPS).fill("#roll"), random);
    }
    async function classroom() {
      const { page } = await watchedPage(browser, PROJECTOR);
      const teacher = await new Teacher(page).open(urls.pig);
      await teacher.start(namesOf(40));
      await teacher.throws("5");
      return tapEach(
        page,
        Array.from({ length: TAPS }, (_, tap) => `#pupil--${2 * tap}`),
        random,
      );
    }
    await benchOpening(browser, urls.pig);
    const [baselineMs, tapMs] = await interleaved(2, [baseline, classroom]);
    report("A tap on one of 40 pupils, to the painted frame", [
      {
        "baseline ms": round(baselineMs),
        "tap ms": round(tapMs),
        ratio: round(tapMs / baselineMs, 2),
      },
    ]);
  });
}
