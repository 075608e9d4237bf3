import { LOADED_DICE } from "./loaded-dice";
import { serveSite } from "./site";

/** Under tsx, functions that are sent to the page call this. */
export const TSX_HELPER = "window.__name = (named) => named;";

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
  { width: 320, height: 454 },
  { width: 568, height: 232 },
];

/** Plays the page in a real browser, through its public ids alone. */
export class Player {
  constructor(page) {
    this.page = page;
  }

  prepare() {
    return this.page.addInitScript(LOADED_DICE + TSX_HELPER);
  }

  async open(url) {
    await this.prepare();
    await this.page.goto(url);
    await this.reaches("ready");
    return this;
  }

  /** Visits once, and then really takes the server away. */
  async openOffline() {
    const site = await serveSite();
    await this.open(site.url);
    await this.isCached();
    site.close();
    await this.page.context().setOffline(true);
    return this;
  }

  isCached() {
    return this.page.waitForFunction(
      () => navigator.serviceWorker.controller?.state === "activated",
    );
  }

  async reload() {
    await this.page.reload();
    await this.reaches("ready");
  }

  reaches(...phases) {
    return this.page.waitForFunction(
      (wanted) => wanted.includes(document.querySelector("#game").dataset.phase),
      phases,
      { timeout: 90_000 },
    );
  }

  /** With the tumble, and with pauses of their real length. */
  async withMotion() {
    await this.inRealTime();
    await this.page.emulateMedia({ reducedMotion: "no-preference" });
  }

  inRealTime() {
    return this.page.evaluate(() => (window.isHurried = false));
  }

  loadDice(faces) {
    return this.page.evaluate((next) => window.loadedDice.push(...next), [...faces].map(Number));
  }

  /** Makes the moves, such as "346H", each when the page is ready for it. */
  async play(moves, press) {
    if (!press) await this.page.evaluate(playInPage, moves);
    for (const move of press ? moves : []) {
      await this.reaches("ready");
      if (move !== "H") await this.loadDice(move);
      await press(move === "H" ? "hold" : "roll");
    }
    await this.reaches("ready", "over", "thinking", "waiting");
  }

  async enter(selector, text) {
    await this.page.fill(selector, String(text));
    await this.page.press(selector, "Enter");
  }

  /** Presses a button that shares, with a stand-in for the share sheet, and gives what was shared. */
  async share(button) {
    await this.page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
    await this.page.click(button);
    return this.page.evaluate(() => window.shared);
  }

  board(starter) {
    return this.page.evaluate(readBoard, starter);
  }
}

/** Opens Ways to play, and one of its four choices. */
export async function openWay(page, way) {
  await page.click("#play");
  await page.click(`#way-${way} summary`);
}

/** Runs in the page, which spares a round trip for each press. */
async function playInPage(moves) {
  for (const move of moves) {
    while (document.querySelector("#game").dataset.phase !== "ready") {
      await new Promise(requestAnimationFrame);
    }
    if (move !== "H") window.loadedDice.push(Number(move));
    document.querySelector(move === "H" ? "#hold" : "#roll").click();
  }
}

/** Runs in the page. The moves are read back from the histories. */
export function readBoard(starter = 0) {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const numbers = (id) => all(`[id^=${id}--]`).map((bar) => parseInt(bar.textContent) || 0);
  const lists = all("[id^=history--]").map((list) => all("li", list));
  const inOrder = [...lists.slice(starter), ...lists.slice(0, starter)];
  const turns = inOrder[0].flatMap((_, round) => inOrder.flatMap((list) => list[round] ?? []));
  const facesOf = (turn) => all("[data-face]", turn).map((die) => die.dataset.face);
  return {
    phase: document.querySelector("#game").dataset.phase,
    scores: numbers("score"),
    turnTotals: numbers("current"),
    toPlay: all("[id^=player--]").findIndex((card) => card.getAttribute("aria-current") === "true"),
    moves: turns
      .map((turn) => facesOf(turn).join("") + (turn.matches(".turn-held") ? "H" : ""))
      .join(""),
  };
}

/** Runs in the page, and leaves no room in its storage. */
export function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`other:${size}`, "x".repeat(size));
    } catch {
      // No room for this size, so try the next.
    }
  }
}

/** Has downloads fail until the page next loads. A browser may ask for one file twice. */
export async function spoilDownloads(page, files) {
  let isSpoilt = true;
  page.on("request", (request) => request.isNavigationRequest() && (isSpoilt = false));
  await page.route(files, (route) => (isSpoilt ? route.abort() : route.continue()));
}
