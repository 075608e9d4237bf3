// A tap on one of 40 pupils beside a press on a page of one button, with the CPU slowed four times.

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
