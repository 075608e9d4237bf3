/** Runs in the page, from outside. Unlike the test runner's clock, it leaves the timers alone. */
function shiftDate(time) {
  window.RealDate ??= Date;
  const shift = time - window.RealDate.now();
  window.Date = class extends window.RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [window.RealDate.now() + shift]));
    }
  };
}

/** Sets the page's calendar, now and after any reload. */
export async function setDate(page, date) {
  await page.addInitScript(shiftDate, date.getTime());
  await page.evaluate(shiftDate, date.getTime());
}
