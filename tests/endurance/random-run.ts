// Random actions in the real page, with the board checked against the referee after every one.

import assert from "node:assert/strict";
import { Player, TSX_HELPER } from "../support/player";
import { seededRandom } from "../support/random";
import { stopClock } from "../support/stopped-clock";
import { HIGHEST_TARGET, Referee } from "./referee";

/** Runs in the page: notes the largest target that a worker has solved. */
function watchSolver() {
  window.solved = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener(
        "message",
        ({ data }) => (window.solved = data.solution?.size ?? window.solved),
      );
    }
  };
}

function actionsFor(page, player, referee, random) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const click = (selector) => page.dispatchEvent(selector, "click");

  async function passTime() {
    // Only time waits for the solver, so every other action can catch it in mid-solve.
    if (referee.kinds.includes("perfect")) {
      await page.waitForFunction((target) => window.solved >= target, referee.game.target);
    }
    const ms = pick([50, 200, 399, 520, 700, 1500, 3000]);
    await page.evaluate((delay) => window.passTime(delay), ms);
    referee.pass(ms);
  }

  async function byButtonOrKey(button, obey) {
    const byKey = random() < 0.5;
    await (byKey ? page.keyboard.press(button[0]) : click(`#${button}`));
    if (!byKey || referee.settings.shortcuts) obey();
  }

  async function visitDialog() {
    const name = pick(["rules", "games", referee.phase === "over" ? "review" : "map"]);
    if (name === "map" && !referee.settings.coach) return;
    await click(`#${name}`);
    await page.waitForSelector(
      { rules: "#levels", games: "#game-count:not(:empty)", review: "#verdict", map: "#map-area" }[
        name
      ],
    );
    if (name === "games")
      assert.equal(await page.textContent("#game-count"), String(referee.tally.finished));
    await page.keyboard.press(pick(["r", "h", "n"]));
    await passTime();
    await page.keyboard.press("Escape");
  }

  async function changeSetting() {
    const name = pick(["motion", "shortcuts", "sound", "coach"]);
    if (name !== "coach") await click("#settings");
    if (name !== "coach") await page.waitForSelector("#settings-dialog[open]");
    await click(`#${name}`);
    await page.keyboard.press("Escape");
    referee.settings[name] = !referee.settings[name];
  }

  async function changeSeat() {
    const [seat, kind] = [
      pick([0, 1]),
      pick(["human", "human", "human", "easy", "steady", "perfect"]),
    ];
    await page.selectOption(`#kind--${seat}`, kind);
    referee.seat(seat, kind);
  }

  async function changeTarget() {
    const target = pick([1, 8, 12, 20, HIGHEST_TARGET]);
    if (random() < 0.3) await player.enter("#target", pick(["", "0", "abc"]));
    await player.enter("#target", target);
    referee.setTarget(target);
  }

  async function resume() {
    if (!referee.board().resume) return passTime();
    await click("#resume");
    referee.resume();
  }

  async function reload() {
    await player.reload();
    referee.reload();
  }

  const newGame = () => byButtonOrKey("new-game", () => referee.newGame());
  const press = (button) => () => byButtonOrKey(button, () => referee.press(button));
  const rename = () => player.enter(`#name--${pick([0, 1])}`, pick(["Rohan", "", "ليلى"]));
  const weighted = [
    [30, passTime],
    [45, press("roll")],
    [8, press("hold")],
    [5, changeSeat],
    [2, newGame],
    [2, resume],
    [4, changeSetting],
    [3, visitDialog],
    [2, changeTarget],
    [1, rename],
    [1, reload],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  return () => (referee.phase === "over" && random() < 0.3 ? newGame() : pick(weighted)());
}

/** Runs in the page: tops up the loaded dice, and reads what `readBoard` leaves out. */
function exchange(faces) {
  window.loadedDice = faces;
  const resume = document.querySelector("#resume");
  return {
    kinds: [...document.querySelectorAll("[id^=kind--]")].map(({ value }) => value),
    resume: resume.hidden ? null : resume.textContent,
  };
}

export async function runRandomActions(page, url, { count, seed }) {
  const random = seededRandom(seed);
  const faces = [];
  const referee = new Referee(() => faces.shift());
  await page.addInitScript(`${TSX_HELPER} (${stopClock})(); (${watchSolver})();`);
  const player = await new Player(page).open(url);
  await player.withMotion();
  await player.enter("#target", 12);
  referee.setTarget(12);
  const act = actionsFor(page, player, referee, random);

  for (let action = 0; action <= count; action++) {
    if (action > 0) await act();
    while (faces.length < 10) faces.push(1 + Math.floor(6 * random()));
    const [board, rest] = await Promise.all([player.board(), page.evaluate(exchange, faces)]);
    assert.deepEqual({ action, ...board, ...rest }, { action, ...referee.board() });
  }
  return referee.tally;
}
