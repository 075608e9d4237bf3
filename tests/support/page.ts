// The real index.html under jsdom, wired by the real ui.ts, with the dice and the clock passed in.

import { onTestFinished, vi } from "vitest";
import html from "../../index.html?raw";
import { createComputer } from "../../src/features/computer";
import { PAUSES_MS } from "../../src/match/pacing";
import { Ui } from "../../src/ui";
import { createClock } from "./clock";
import { openTable } from "./table";

export const $ = (selector) => document.querySelector(selector);

function loadPage() {
  document.documentElement.innerHTML = html;
  Element.prototype.animate = () => ({ cancel() {} });
  vi.stubGlobal(
    "ResizeObserver",
    class {
      observe() {}
      disconnect() {}
    },
  );
  const listen = vi.spyOn(document, "addEventListener");
  onTestFinished(() => {
    for (const [type, listener] of listen.mock.calls) document.removeEventListener(type, listener);
    listen.mockRestore();
  });
}

export function openGame({ dice = [], perfectChoice = () => null, ...parts } = {}) {
  loadPage();
  const clock = createClock();
  const { table, realDice, local } = openTable();
  const throwDie = () => dice.shift();
  const ui = new Ui({
    computer: createComputer(perfectChoice),
    table,
    throwDie,
    realDice,
    timer: clock.timer,
    allowsMotion: () => true,
    allowsKeys: () => true,
    extraViews: [],
    ...parts,
  });

  ui.start();

  function pressAndWait(selector) {
    $(selector).click();
    if ($("#game").dataset.phase === "rolling") clock.advance(PAUSES_MS.tumble);
    if ($("#game").dataset.phase === "handover") clock.advance(PAUSES_MS.handover);
  }

  function play(moves) {
    for (const move of moves) {
      if (move !== "H") dice.push(Number(move));
      pressAndWait(move === "H" ? "#hold" : "#roll");
    }
  }

  return {
    ui,
    clock,
    table,
    local,
    dice,
    play,
    roll: () => pressAndWait("#roll"),
    hold: () => pressAndWait("#hold"),
    board,
    enter,
  };
}

function board() {
  const numbers = (id) => [0, 1].map((player) => parseInt($(`#${id}--${player}`).textContent) || 0);
  const toPlay = [0, 1].find((player) => $(`#player--${player}`).ariaCurrent === "true");
  return { scores: numbers("score"), turnTotals: numbers("current"), toPlay };
}

function enter(selector, value) {
  $(selector).value = value;
  $(selector).dispatchEvent(new Event("input"));
  $(selector).dispatchEvent(new Event("change"));
}

export function pressKey(key, options = {}) {
  const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...options });
  document.activeElement.dispatchEvent(event);
  return event;
}
