// What a restless player might do in one tab. Each action is done to the page and told to the referee.

import assert from "node:assert/strict";
import { fnv1a } from "./referee";

const DIALOGS = { rules: "#rules-dialog[open]", review: "#verdict", map: "#map-area" };

/** Reads version 2 of a link, as docs/formats.md gives it. */
function fieldsIn(message) {
  const payload = message.split("#")[1].split(".")[1].replaceAll("-", "");
  const base64 = payload.replace(/7([789])/g, (_, digit) => "7+/"[digit - 7]);
  const pairOf = (code) => "123456H"[code >> 3] + (code % 8 ? "123456H"[(code % 8) - 1] : "");
  const unpack = (_, run) => [...Buffer.from(run)].map((byte) => pairOf(byte - 35)).join("");
  return JSON.parse(String(Buffer.from(base64, "base64")).replace(/\t(.*?)\t/g, unpack));
}

/** Runs in the page. With the link out of the address, a reload opens the board. */
async function followAndForget(fragment) {
  location.hash = fragment;
  await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
  history.replaceState(history.state, "", location.pathname);
}

export function actionsFor(player, referee, random) {
  const { page } = player;
  const { profile } = referee;
  const pick = (options) => options[Math.floor(random() * options.length)];
  const click = (selector) => page.dispatchEvent(selector, "click");
  const anySeat = () => pick([...referee.game.kinds.keys()]);

  async function passTime(isInDialog) {
    // Only time waits for the solver, so every other action can catch it in mid-solve.
    if (referee.game.kinds.includes("perfect")) {
      await page.waitForFunction((target) => window.solved >= target, referee.game.target);
    }
    const ms = pick([50, 200, 399, 520, 899, 1500, 3000]);
    await page.evaluate((delay) => window.passTime(delay), ms);
    referee.pass(ms, isInDialog);
  }

  async function byButtonOrKey(button, obey) {
    const byKey = random() < 0.5;
    await (byKey ? page.keyboard.press(button[0]) : click(`#${button}`));
    if (!byKey || profile.settings.shortcuts) obey();
  }

  async function visitDialog() {
    const name = pick(["rules", referee.phase === "over" ? "review" : "map"]);
    if (
      name === "map" &&
      (!profile.settings.coach || referee.isFixed || referee.game.kinds.length > 2)
    )
      return;
    await click(`#${name}`);
    await page.waitForSelector(DIALOGS[name]);
    await page.keyboard.press(pick(["r", "h", "n"]));
    if (name === "map" && referee.isInProgress) referee.save();
    await passTime(true);
    await page.keyboard.press("Escape");
  }

  /** No game is out of reach: each that is not won, discarded or a stray is in the list. */
  async function openGames() {
    await click("#games");
    await page.waitForSelector("#games-dialog[open] #game-count:not(:empty)");
    assert.equal(await page.textContent("#game-count"), String(profile.tally.finished));
    assert.deepEqual(
      await page.locator("#unfinished .scores").allTextContents(),
      profile.list().map(({ scores }) => scores.join("–")),
    );
  }

  async function pickFromGames() {
    await openGames();
    const row = Math.floor(random() * profile.unfinished.size);
    const [game, verb] = [profile.list()[row], pick(["resume", "resume", "discard"])];
    if (game && game.id !== referee.game.id) {
      await click(
        `#unfinished li:nth-child(${row + 1}) button >> nth=${verb === "resume" ? 0 : 1}`,
      );
      referee[verb](game.id);
    }
    await page.keyboard.press("Escape");
  }

  async function changeSetting() {
    const name = pick(["motion", "shortcuts", "sound", "coach"]);
    if (name === "coach" && referee.isFixed) return;
    const isOn = (profile.settings[name] = !profile.settings[name]);
    if (name !== "coach") await click("#settings");
    await page.waitForSelector(`#${name}${isOn ? ":not(:checked)" : ":checked"}`);
    await click(`#${name}`);
    await page.keyboard.press("Escape");
  }

  async function changeSeat() {
    if (referee.isFixed) return;
    const [seat, kind] = [
      anySeat(),
      pick(["human", "human", "human", "easy", "steady", "perfect"]),
    ];
    await page.selectOption(`#kind--${seat}`, kind);
    referee.seat(seat, kind);
  }

  async function inWaysToPlay(way, button) {
    await click("#play");
    await click(`#play-dialog[open] #way-${way} summary`);
    await click(`#play-dialog[open] ${button}`);
    await page.keyboard.press("Escape");
  }

  async function playComputer() {
    const level = pick(["easy", "steady", "perfect"]);
    await inWaysToPlay("computer", `#play-${level}`);
    referee.newGame(0, ["human", level]);
  }

  async function join() {
    if (referee.table.length === 6) return leave();
    await inWaysToPlay("together", "#add-player");
    referee.join();
  }

  async function leave() {
    if (referee.table.length === 2) return join();
    const place = pick([...referee.table.keys()]);
    await inWaysToPlay("together", `#remove-player--${place}`);
    referee.leave(place);
  }

  async function startSpecial() {
    const isDaily = random() < 0.4;
    await click("#play");
    await click(`#play-dialog[open] ${isDaily ? "#daily" : "#play-by-link"}`);
    await page.waitForSelector(`#mode >> text=/${isDaily ? "Daily|Practice" : "By link"}/`);
    if (isDaily) referee.daily();
    else referee.take(referee.specialGame({ friendSeat: 1 }));
  }

  /** Sends the turn, and answers it as a friend on an older version would, by the published format. */
  async function exchangeLinks() {
    await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
    await click("#send-turn:visible");
    const fields = fieldsIn(await page.evaluate(() => window.shared));
    assert.equal(fields[4], referee.game.moves);
    const answer = fields.with(4, referee.receive(pick(["H", "1", "45H", "2361"])));
    const payload = Buffer.from(JSON.stringify(answer)).toString("base64url");
    const fragment = `#turn=1.${payload}.${fnv1a(payload).toString(16).padStart(8, "0")}`;
    await page.evaluate(followAndForget, fragment);
    await click("#headline");
  }

  async function rematch() {
    if (referee.isFixed) return newGame();
    await click("#rematch");
    referee.rematch();
  }

  async function setTarget(target = pick([1, 8, 12, 20, 40])) {
    if (referee.isFixed) return;
    if (random() < 0.3) await player.enter("#target", pick(["", "0", "abc"]));
    await player.enter("#target", target);
    referee.setTarget(target);
  }

  async function rename() {
    const seat = referee.isFixed ? 0 : anySeat();
    const field = `#name--${seat}`;
    const name = (await page.inputValue(field)) === "Rohan" ? pick(["", "ليلى"]) : "Rohan";
    await player.enter(field, name);
    referee.touch();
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
  const weighted = [
    [30, passTime],
    [45, press("roll")],
    [8, press("hold")],
    [5, changeSeat],
    [1, playComputer],
    [1, join],
    [2, leave],
    [2, startSpecial],
    [3, newGame],
    [3, resume],
    [3, pickFromGames],
    [3, changeSetting],
    [2, visitDialog],
    [2, setTarget],
    [1, rename],
    [2, reload],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  function act() {
    if (referee.phase === "over" && random() < 0.3) return pick([newGame, rematch])();
    return referee.phase === "waiting" && random() < 0.5 ? exchangeLinks() : pick(weighted)();
  }

  return { act, setTarget, openGames };
}
