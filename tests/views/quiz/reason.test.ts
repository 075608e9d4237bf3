import fc from "fast-check";
import { expect, test } from "vitest";
import { newGame } from "../../../src/game";
import { betterOf } from "../../../src/strategy/chances";
import { calculateOptions } from "../../../src/strategy/odds";
import { explainBestChoice } from "../../../src/views/quiz/reason";
import { solution } from "../../support/daily";
import "../../support/games";

const NAMES = ["A", "B", "C", "D", "E", "F"];

const anyPosition = fc
  .record({
    target: fc.constantFrom(30, 100, 100, 100),
    shares: fc.array(fc.nat(99), { minLength: 2, maxLength: 6, size: "xsmall" }),
    toPlay: fc.nat(5),
    total: fc.nat(45),
  })
  .map(({ target, shares, toPlay, total }) => {
    const scores = shares.map((share) => Math.floor((share * target) / 100));
    const mover = toPlay % scores.length;
    return {
      ...newGame(target),
      scores,
      toPlay: mover,
      turnTotal: total % (target - scores[mover]),
    };
  });

/** Each thing that a reason can say, and what must hold if it does. */
function claimsAbout({ target, scores, toPlay, turnTotal }) {
  const own = scores[toPlay];
  const best = Math.max(...scores.filter((_, seat) => seat !== toPlay));
  const need = target - own - turnTotal;
  const meanGain = (2 + 3 + 4 + 5 + 6 - turnTotal) / 6;
  return [
    [/^With a turn total of 0, a roll has nothing to lose\.$/, () => turnTotal === 0],
    [
      /^(\w) needs only (\d+) more, so you may not get another turn\.$/,
      (name, points) =>
        name !== NAMES[toPlay] && target - scores[NAMES.indexOf(name)] === +points && points < 30,
    ],
    [
      /^With a turn total of (\d+), a roll gains more points than it loses/,
      (total) => +total === turnTotal && meanGain > 0,
    ],
    [
      /^With a turn total of (\d+), a roll loses more points than it gains/,
      (total) => +total === turnTotal && meanGain < 0,
    ],
    [/^You need only (\d+) more to win in this turn\.$/, (points) => +points === need && need < 30],
    [
      /^Even after a hold you are (\d+) behind/,
      (gap) => gap > 0 && own + turnTotal + +gap === best,
    ],
    [/^You are (\d+) ahead/, (gap) => gap > 0 && own - gap === best],
    [/^After a hold you still need (\d+)\. A few more/, (points) => +points === need],
    [
      /^After a hold you still need (\d+), but after a 1 you would need (\d+)\.$/,
      (held, bust) => +held === need && +bust === target - own,
    ],
  ];
}

test("every reason is true of its position", () => {
  const seen = new Set();
  const holdsTrue = fc.property(anyPosition, (game) => {
    const reason = explainBestChoice(betterOf(calculateOptions(solution, game)), game, NAMES);
    const [words, isTrue] = claimsAbout(game).find(([words]) => words.test(reason));
    expect(isTrue(...words.exec(reason).slice(1)), reason).toBe(true);
    seen.add(words.source);
  });
  fc.assert(holdsTrue, { numRuns: 6000 });
  expect(seen.size).toBe(9);
});
