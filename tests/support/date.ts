const STARTED = Date.now();

/** Runs in the page, from outside. Unlike the test runner's clock, it leaves the timers alone. */
function shiftDate(shift) {
  window.RealDate ??= Date;
  window.Date = class extends window.RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [window.RealDate.now() + shift]));
    }
  };
}

/** Sets the page's calendar, now and after any reload. Its clock runs on, in step with other pages'. */
export async function setDate(page, date) {
  await page.addInitScript(shiftDate, date - STARTED);
  await page.evaluate(shiftDate, date - STARTED);
}
