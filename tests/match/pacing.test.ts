import fc from "fast-check";
import { expect, test } from "vitest";
import { hold, newGame, roll } from "../../src/game";
import { Pacer, PAUSES_MS } from "../../src/match/pacing";
import { createClock } from "../support/clock";
import { anySeating, playMoves } from "../support/games";

function startPacer({ motion = true, target = 100, seating, ...parts } = {}) {
  const clock = createClock();
  const cues = [];
  const state = { game: newGame(target, seating) };
  const pacer = new Pacer(state.game, {
    timer: clock.timer,
    allowsMotion: () => motion,
    isComputer: () => false,
    onChange: (cue) => cue && cues.push(cue),
    ...parts,
  });

  /** Presses Hold for "H", or Roll for a face, and tells whether it counted. */
  function press(move) {
    let counts = false;
    pacer.press(move === "H" ? "hold" : "roll", () => (counts = true));
    if (!counts) return false;
    state.game = move === "H" ? hold(state.game) : roll(state.game, move);
    pacer.reveal(state.game);
    return true;
  }

  const restart = () => pacer.show((state.game = newGame(target, seating)));
  return { clock, cues, state, pacer, press, restart, phase: () => pacer.moment().phase };
}

test("a roll is hidden for half a second, until the die lands", () => {
  const { clock, pacer, press, cues, phase } = startPacer();
  expect(phase()).toBe("ready");
  press(5);
  clock.advance(500);
  expect(pacer.moment()).toMatchObject({ phase: "rolling", faces: [5], game: { turnTotal: 0 } });
  clock.advance(20);
  expect(pacer.moment()).toMatchObject({ phase: "ready", game: { turnTotal: 5 } });
  expect(cues).toEqual(["tumble", "rolled"]);
});

test("without motion a roll lands at once", () => {
  const { pacer, press, cues } = startPacer({ motion: false });
  press(5);
  expect([pacer.moment().game.turnTotal, cues]).toEqual([5, ["rolled"]]);
});

test("without motion a tapped roll shows at once, and a second tap is no move", () => {
  const { pacer, press, cues, phase } = startPacer({ motion: false });
  pacer.reveal(roll(newGame(), 5), { isTouch: true });
  expect([pacer.moment().game.turnTotal, phase()]).toEqual([5, "rolling"]);
  expect([press(4), phase(), cues]).toEqual([false, "ready", ["rolled"]]);
});

test("Roll in mid-tumble only lands the die", () => {
  const { press, phase } = startPacer();
  expect([press(5), press(6), phase()]).toEqual([true, false, "ready"]);
});

test("Hold in mid-tumble counts, unless the roll was a 1", () => {
  const [lucky, unlucky] = [startPacer(), startPacer()];
  expect([lucky.press(5), lucky.press("H")]).toEqual([true, true]);
  expect([unlucky.press(1), unlucky.press("H")]).toEqual([true, false]);
  expect([lucky.cues.at(-1), unlucky.cues.at(-1)]).toEqual(["held", "bust"]);
});

test.each([true, false])("the handover ignores presses for 900 ms (motion: %s)", (motion) => {
  const { clock, press, phase } = startPacer({ motion });
  press("H");
  clock.advance(899);
  expect([press("H"), press(4), phase()]).toEqual([false, false, "handover"]);
  clock.advance(1);
  expect(press("H")).toBe(true);
});

test("between two computers, the handover takes 400 ms", () => {
  const { clock, pacer, phase } = startPacer({ isComputer: () => true });
  pacer.reveal(hold(newGame()));
  clock.advance(399);
  expect(phase()).toBe("handover");
  clock.advance(1);
  expect(phase()).toBe("thinking");
});

test("a win ends the game when the die lands", () => {
  const { clock, press, phase, cues } = startPacer({ target: 5 });
  press(6);
  clock.advance(PAUSES_MS.tumble);
  expect([phase(), cues.at(-1), press("H"), clock.pending.size]).toEqual(["over", "won", false, 0]);
});

test.each([
  [5, "rolling"],
  ["H", "handover"],
])("a redraw after %s doesn't cut %s short", (move, expected) => {
  const { pacer, press, state, phase } = startPacer();
  press(move);
  pacer.show(state.game);
  expect(phase()).toBe(expected);
});

test("a playback shows each move with the die, outlasts a redraw, and takes no press as a move", () => {
  const { clock, pacer, press, cues, phase } = startPacer({ isFriend: (player) => player === 0 });
  const positions = ["", "4", "45", "45H"].map((moves) => playMoves(moves));
  pacer.show(positions[0]);
  expect([phase(), press(4)]).toEqual(["waiting", false]);
  pacer.playBack(positions);
  clock.advance(500);
  pacer.show(positions[3]);
  expect([phase(), press("H")]).toEqual(["rolling", false]);
  clock.advance(3500);
  expect([phase(), cues]).toEqual(["ready", ["tumble", "rolled", "tumble", "rolled", "held"]]);
});

test("a new game drops the tumble of the old one", () => {
  const { clock, pacer, press, restart, cues } = startPacer();
  press(1);
  restart();
  clock.advance(2000);
  expect(pacer.moment()).toEqual({ phase: "ready", game: newGame(), faces: [] });
  expect(cues).toEqual(["tumble"]);
});

test.each([
  [2, true, 600],
  [4, true, 250],
  [4, false, 400],
])("with %i computers and motion %s, each pauses for %i ms", (players, motion, pause) => {
  const due = [];
  const parts = { isComputer: () => true, onComputerDue: () => due.push("due") };
  const { clock, restart } = startPacer({ motion, seating: { players, starter: 0 }, ...parts });
  restart();
  clock.advance(pause - 1);
  due.push("nearly");
  clock.advance(1);
  expect(due).toEqual(["nearly", "due"]);
});

const anyActions = fc.array(
  fc.record({
    action: fc.constantFrom(1, 2, 3, 4, 5, 6, 6, "H", "H", "H", "new"),
    delay: fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 1000 })),
  }),
  { maxLength: 80, size: "max" },
);

test("property: no press plays for the wrong player, no score falls, and nothing sticks", () => {
  fc.assert(
    fc.property(anyActions, fc.boolean(), anySeating, (actions, motion, seating) => {
      const { clock, pacer, press, restart, state, phase } = startPacer({
        motion,
        target: 30,
        seating,
      });
      for (const { action, delay } of actions) {
        if (action === "new") restart();
        const [seen, mover] = [pacer.moment().game, state.game.toPlay];
        if (action !== "new" && press(action)) expect(mover).toBe(seen.toPlay);
        expect(clock.pending.size).toBeLessThanOrEqual(1);
        clock.advance(delay);
        const { scores } = pacer.moment().game;
        expect(scores.every((score, player) => score >= seen.scores[player])).toBe(true);
      }
      clock.advance(PAUSES_MS.tumble + PAUSES_MS.handover);
      expect(phase()).toBe(state.game.winner === null ? "ready" : "over");
      expect(pacer.moment().game).toBe(state.game);
    }),
  );
});
