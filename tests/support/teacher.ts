import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { Player } from "./player";

const FIRST_NAMES = [
  "Ada",
  "Christopher Lovelace",
  "Zoë",
  "=1+1",
  "<b>Al</b>",
  "Sam",
  "Sam",
  "ليلى",
];

export const namesOf = (count) =>
  Array.from({ length: count }, (_, pupil) => FIRST_NAMES[pupil] ?? `Alexandra ${pupil}`);

/** Works the classroom page in a real browser, through its public ids alone. */
export class Teacher extends Player {
  async open(siteUrl, hash = "") {
    await this.prepare();
    await this.page.goto(`${siteUrl}classroom.html${hash}`);
    await this.settles();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.settles();
  }

  settles() {
    return this.page.waitForSelector("#class[data-phase]:not([data-phase=rolling])", {
      state: "attached",
    });
  }

  async start(names, game = "greedy") {
    await this.page.fill("#roster", names.join("\n"));
    await this.page.selectOption("#class-rules", game);
    await this.page.click("#start-class");
    await this.page.waitForSelector("#class-play:visible, #roster-fault:not(:empty)");
  }

  async throws(faces) {
    await this.loadDice(faces);
    await this.page.click("#throw");
    await this.settles();
  }

  board() {
    return this.page.evaluate(() => {
      const tiles = [...document.querySelectorAll("[id^=pupil--]")];
      return {
        phase: document.querySelector("#class").dataset.phase,
        scores: tiles.map((tile) => Number(tile.dataset.score)),
        sitting: tiles.flatMap((tile, pupil) => (tile.ariaPressed === "true" ? pupil : [])),
      };
    });
  }

  /** Presses a button that downloads a CSV file, and gives its text and its rows. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.page.click(button)]);
    const text = readFileSync(await file.path(), "utf8");
    return { text, rows: Papa.parse(text).data };
  }
}
