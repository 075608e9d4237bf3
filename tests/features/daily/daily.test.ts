import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toChallenge, replayChallenge } from "../../../src/features/daily/play-out";
import { countStreaks } from "../../../src/features/daily/streak";
import { addDays } from "../../../src/lib/dates";
import { dailyFace, nextDailyFace } from "../../../src/match/daily-dice";
import { formatChallenge, parseChallenge } from "../../../src/storage/links/challenge-link";
import { encodeLink } from "../../../src/storage/links/link";
import challengeV1 from "../../fixtures/challenge-v1.txt?raw";
import pinned from "../../fixtures/daily-dice.json";
import { dailyGame, solution } from "../../support/daily";
import { damaged, playMoves } from "../../support/games";

const faceAt = (date, seat, turn, roll) => dailyFace(date, { seat, turn, roll });

describe("the dice", () => {
  test.each(Object.entries(pinned))("of %s are as pinned, by a second program", (date, seats) => {
    const thrown = Object.values(seats).map((turns, seat) =>
      turns.map((faces, turn) =>
        [...faces]
          .map((_, roll) =>
            nextDailyFace(date, playMoves("H".repeat(2 * turn + seat) + "2".repeat(roll))),
          )
          .join(""),
      ),
    );
    expect(thrown).toEqual(Object.values(seats));
  });

  test("don't depend on how earlier turns went", () => {
    const faces = ["HH", "1345H", "26H21"].map((moves) =>
      [0, 1, 2, 3].map((roll) => nextDailyFace("2026-12-25", playMoves(moves + "6".repeat(roll)))),
    );
    expect(faces).toEqual(Array(3).fill(faces[0]));
  });

  // The limits are those that chance passes 999 times in 1,000, with 5 and 35 degrees of freedom.
  test.each([
    ["faces", 6, 20.52, (face) => face(0, 0, 0)],
    ["successive rolls", 36, 66.62, (face) => `${face(0, 0, 0)}${face(0, 0, 1)}`],
    ["successive turns", 36, 66.62, (face) => `${face(0, 0, 0)}${face(0, 1, 0)}`],
    ["the two seats", 36, 66.62, (face) => `${face(0, 0, 0)}${face(1, 0, 0)}`],
  ])("of ten years pass a chi-square test, for %s", (_, kinds, limit, sample) => {
    const counts = new Map();
    for (let day = 0; day < 3653; day++) {
      const date = addDays("2026-01-01", day);
      for (let index = 0; index < 20; index++) {
        const kind = sample((seat, turn, roll) =>
          faceAt(date, seat, 2 * (index % 5) + turn, 2 * Math.floor(index / 5) + roll),
        );
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
      }
    }
    const expected = (3653 * 20) / kinds;
    expect(counts.size).toBe(kinds);
    expect(
      [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0),
    ).toBeLessThan(limit);
  });
});

describe("a challenge", () => {
  const LINK = challengeV1.trim();
  const parse = (link) => parseChallenge(link, "2026-12-26");

  test("of version 1 opens, and is replayed to the sender's game", () => {
    const { value } = parse(`${LINK}).`);
    expect([value.name, replayChallenge(solution, value)]).toEqual([
      "Zoë",
      dailyGame("2026-12-25", 15),
    ]);
  });

  test("property: carries any game, and a damaged one never carries another", () => {
    fc.assert(
      fc.property(fc.nat(300), fc.nat(40), damaged(fc.constant(LINK)), (day, limit, broken) => {
        const date = addDays("2026-01-01", day);
        const game = dailyGame(date, limit);
        expect(
          replayChallenge(solution, parse(formatChallenge(toChallenge(date, "", game))).value),
        ).toEqual(game);
        expect(parse(broken).value ?? parse(LINK).value).toEqual(parse(LINK).value);
      }),
    );
  });

  test.each([
    ["cut", LINK.slice(0, -2)],
    ["altered", LINK.replace("Wy", "Wz")],
    ["newer", LINK.replace("=1.", "=3.")],
    ["altered", encodeLink("daily", ["2026-12-25", "", [-1]])],
    ["no-such-date", encodeLink("daily", ["2026-02-30", "", [1]])],
    ["no-such-date", encodeLink("daily", ["+275760-09-13", "", [1]])],
    ["no-such-date", encodeLink("daily", ["+275760-09", "", [1]])],
    ["future", encodeLink("daily", ["2026-12-27", "", [1]])],
    ["too-long", encodeLink("daily", ["2026-12-25", "", [1e9]])],
  ])("is refused as %s", (problem, link) => expect(parse(link)).toEqual({ problem }));

  test("whose choices stop short, or run on, is no game", () => {
    const { value } = parse(LINK);
    for (const rolls of [value.rolls.slice(0, -1), [...value.rolls, 9, 9]])
      expect(replayChallenge(solution, { ...value, rolls })).toBeNull();
  });
});

const day = (date, zone = 0) => ({ date: `2026-03-${date}`, zone });

test.each([
  ["three days in a row", 3, [day(10), day(12), day(11)], day(12)],
  ["today not played yet", 2, [day(10), day(11)], day(12)],
  ["yesterday missed", 0, [day(10)], day(12)],
  ["a day that was not earned", 1, [day(10), day(12)], day(12)],
  ["daylight saving", 2, [day(10, -480), day(11, -420)], day(11, -420)],
  ["a day missed at daylight saving", 1, [day(10, -480), day(12, -420)], day(12, -420)],
  ["a flight over the date line", 2, [day(10, -480), day(12, 660)], day(12, 660)],
  ["a day played with the clock ahead", 2, [day(10), day(11), day(12), day(20)], day(11)],
  ["the flight back", 2, [day(11, 660), day(12, 660)], day(11, -480)],
])("with %s, the streak is %i", (_, streak, days, today) => {
  expect(countStreaks(days, today).current).toBe(streak);
});
