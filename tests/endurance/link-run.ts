// Two friends play game after game by link, each turn on any device that they have, or on a new one.

import assert from "node:assert/strict";
import { openWay } from "../support/player";
import { seededRandom } from "../support/random";
import { newDevice } from "./devices";

const TARGET = 20;
const MOST_DEVICES = 3;

/** One turn's moves, which hold at a random total. */
function turnFrom(score, random) {
  const holdAt = 2 + 10 * random();
  let [moves, total] = ["", 0];
  while (total < holdAt) {
    const face = 1 + Math.floor(6 * random());
    if (face === 1) return { moves: `${moves}1`, score };
    [moves, total] = [moves + face, total + face];
    if (score + total >= TARGET) return { moves, score: TARGET };
  }
  return { moves: `${moves}H`, score: score + total };
}

export async function runLinkGames(newProfile, url, { games, seed }) {
  const random = seededRandom(seed);
  const friends = [[], []];
  const tally = { turns: 0, devices: 0 };

  async function anyDeviceOf(devices) {
    const place = Math.floor(random() * MOST_DEVICES);
    if (devices[place] && random() < 0.85) return devices[place];
    await devices[place]?.page.context().close();
    tally.devices++;
    return (devices[place] = await newDevice(newProfile, url));
  }

  async function send(sender, devices) {
    const link = (await sender.share("#send-turn")).split(" ").at(-1);
    const receiver = await anyDeviceOf(devices);
    await receiver.page.goto("about:blank");
    await receiver.page.goto(link);
    await receiver.page.waitForSelector("#mode:not(:empty)");
    await receiver.reaches("ready", "over");
    return receiver;
  }

  async function playGame([first, second]) {
    let device = await anyDeviceOf(first);
    await openWay(device.page, "friend");
    await device.page.click("#play-by-link");
    await device.page.waitForSelector("text=Play your turn");
    await device.enter("#target", TARGET);
    const sheet = { phase: "ready", scores: [0, 0], turnTotals: [0, 0], toPlay: 0, moves: "" };
    while (sheet.phase === "ready") {
      const { moves, score } = turnFrom(sheet.scores[sheet.toPlay], random);
      await device.play(moves);
      device = await send(device, sheet.toPlay === 0 ? second : first);
      sheet.scores[sheet.toPlay] = score;
      sheet.moves += moves;
      [sheet.phase, sheet.toPlay] = score === TARGET ? ["over", -1] : ["ready", 1 - sheet.toPlay];
      assert.deepEqual(await device.board(), sheet);
      tally.turns++;
    }
  }

  for (let game = 0; game < games; game++) await playGame(friends.reverse());
  return tally;
}
