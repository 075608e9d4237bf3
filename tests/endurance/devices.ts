// A person's devices. Each is a browser profile of its own.

import { setDate } from "../support/date";
import { Player } from "../support/player";
import { shortenPauses } from "../support/short-pauses";

export async function newDevice(newProfile, url, date = new Date()) {
  const page = await (await newProfile()).newPage();
  await page.addInitScript(shortenPauses);
  await setDate(page, date);
  return new Player(page).open(url);
}

/** Takes everything to a new device, by export and import. */
export async function moveTo(device, { page }) {
  await page.click("#games");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  await device.page.click("#games");
  await device.page.setInputFiles("#import", await download.path());
  await device.page.waitForSelector("#import-result:has-text('Added')");
  await device.page.keyboard.press("Escape");
  await page.context().close();
  return device;
}
