import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  currentRound,
  rankPupils,
  pointsByRound,
  runningTotal,
  scoreOf,
} from "../../src/classroom/class-game";
import { toResult } from "../../src/classroom/class-record";
import { isTotalHidden } from "../../src/classroom/class-pacing";
import { resultRows } from "../../src/classroom/results-table";
import { wisePigSits } from "../../src/classroom/wise-pig";
import { USUAL_RULES } from "../../src/match/class-rules";
import recordV1 from "../fixtures/classroom/class-game-v1.json?raw";
import classGameV2 from "../fixtures/classroom/class-game-v2.json?raw";
import { refereeOf } from "../support/class-referee";
import { openClass } from "../support/class-table";
import "../support/games";
import { seededRandom } from "../support/random";
import { fakeStorage } from "../support/table";

function started(faces, rules = {}, names = ["Ada", "Bo"]) {
  const dice = [...faces].map(Number);
  const page = openClass({ throwDie: () => dice.shift() });
  page.table.start({ id: "a", className: "7A", rules: { ...USUAL_RULES, ...rules }, names });
  page.throws = (count) => {
    for (; count > 0; count--) {
      page.table.throwDice();
      page.wait();
    }
  };
  return page;
}

const anyAction = fc.oneof(
  { weight: 5, arbitrary: fc.nat(3) },
  { weight: 5, arbitrary: fc.constant("advance") },
  {
    weight: 3,
    arbitrary: fc.constantFrom("undo", "undo", "reload", "real throw", "reload in mid-throw"),
  },
);

test.each(["greedy", "skunk"])(
  "property: %s agrees with a referee, through sits, undos and reloads",
  (game) => {
    const anyRules = fc.record({
      game: fc.constant(game),
      losingFace: fc.constantFrom(1, 2, 6),
      rounds: fc.integer({ min: 1, max: 6 }),
      hasSafeStart: fc.boolean(),
      hasWisePig: fc.boolean(),
    });
    const endings = new Set();

    function play(rules, pupils, seed, actions) {
      const random = seededRandom(seed);
      const nextThrow = () =>
        Array.from({ length: game === "skunk" ? 2 : 1 }, () => 1 + Math.floor(6 * random()));
      // The page's throws in their order. Undo must bring each back, and never ask for a new one.
      const dealt = Array.from({ length: actions.length }, nextThrow);
      const unthrown = dealt.flat();
      const throwDie = () => unthrown.shift();
      const done = [];
      const replay = () => {
        const referee = refereeOf(rules, pupils, (position) => wisePigSits(rules, position));
        for (const action of done) referee.act(action);
        return referee;
      };
      let page = openClass({ throwDie });
      page.table.start({
        id: "a",
        className: "",
        rules,
        names: ["A", "B", "C", "D"].slice(0, pupils),
      });

      function tell(action) {
        const before = replay().sheet;
        done.push(action);
        const counts = Array.isArray(action)
          ? before.phase === "ready"
          : JSON.stringify(before) !== JSON.stringify(replay().sheet);
        if (!counts) done.pop();
      }

      for (const action of actions) {
        if (typeof action === "number") {
          page.table.toggleSitting(action % pupils);
          tell(action % pupils);
        } else if (action === "undo") {
          page.table.undo();
          done.pop();
        } else if (action === "real throw") {
          const faces = nextThrow();
          page.table.useRealDice(true);
          for (const face of faces) page.table.enterRealFace(face);
          page.table.useRealDice(false);
          tell(faces);
        } else if (action !== "reload") {
          page.table.advance();
          tell(
            replay().sheet.phase === "round-over"
              ? "next"
              : dealt[done.filter((each) => dealt.includes(each)).length],
          );
        }
        if (String(action).startsWith("reload")) page = openClass({ local: page.local, throwDie });
        page.wait();

        const { sheet } = replay();
        const { satAfter, ending } = currentRound(page.scene.game);
        endings.add(ending).add(page.scene.phase);
        expect({
          phase: page.scene.phase,
          rows: sheet.rows.map((_, player) => pointsByRound(page.scene.game, player)),
          sitting: satAfter.flatMap((after, player) => (after === null ? [] : player)),
        }).toEqual({ phase: sheet.phase, rows: sheet.rows, sitting: sheet.sitting.toSorted() });
      }
    }

    const anyActions = fc.array(anyAction, { minLength: 20, maxLength: 90, size: "max" });
    fc.assert(fc.property(anyRules, fc.integer({ min: 1, max: 4 }), fc.nat(), anyActions, play), {
      numRuns: 100,
    });
    expect([...endings]).toEqual(
      expect.arrayContaining(["over", "all-sat", game === "skunk" ? "wiped-out" : "lost"]),
    );
  },
);

test("while the die tumbles it gives nothing away, and no press or tap counts", () => {
  const page = started("451");
  page.throws(1);
  page.table.throwDice();
  page.table.advance();
  page.table.toggleSitting(0);
  expect(page.scene.game.lastThrow).toEqual([4]);
  page.wait();
  expect(currentRound(page.scene.game)).toMatchObject({
    throws: [[4], [5]],
    satAfter: [null, null],
  });
});

test("a double press neither skips a losing throw nor throws in the next round", () => {
  const page = started("14");
  page.table.advance();
  page.endPause();
  page.table.advance();
  page.wait();
  expect(page.scene.phase).toBe("round-over");
  page.table.advance();
  page.table.advance();
  page.wait();
  expect(currentRound(page.scene.game).throws).toEqual([]);
});

test("Wise Pig is seen to sit only once the next throw has begun", () => {
  const page = started("66661", { hasWisePig: true });
  page.throws(4);
  expect(scoreOf(page.scene.game, 2)).toBe(0);
  page.table.throwDice();
  expect([page.scene.phase, scoreOf(page.scene.game, 2)]).toEqual(["rolling", 24]);
});

test("ties share a place, and each row of the results adds up, after two 1s too", () => {
  const page = started("341152", { game: "skunk", rounds: 3 }, ["Sam", "Sam", "=1+1"]);
  page.throws(1);
  for (const pupil of [0, 1, 2]) page.table.toggleSitting(pupil);
  for (let press = 0; press < 4; press++) {
    page.table.advance();
    page.wait();
  }
  for (const pupil of [2, 0]) page.table.toggleSitting(pupil);
  expect(rankPupils(page.scene.game)).toEqual([1, 3, 1]);
  expect(resultRows(toResult(page.scene.record, new Date(2026, 11, 25)))).toEqual([
    ["Name", "Round 1", "Round 2", "Round 3", "Total", "Place", "Class", "Date"],
    ["Sam", 0, 0, 7, 7, 1, "7A", "2026-12-25"],
    ["Sam (2)", 0, 0, 0, 0, 3, "7A", "2026-12-25"],
    ["=1+1", 0, 0, 7, 7, 1, "7A", "2026-12-25"],
  ]);
});

test("a second tab follows the first", () => {
  const first = started("4");
  const second = openClass(first);
  first.throws(1);
  second.table.showStored();
  expect(second.scene.game.lastThrow).toEqual([4]);
});

test("version 1 of a class game opens, with its undone throw still to come", () => {
  const page = openClass({ local: fakeStorage({ "pig:class-game": recordV1 }) });
  page.table.throwDice();
  page.wait();
  expect([scoreOf(page.scene.game, 0), page.scene.game.lastThrow]).toEqual([7, [6, 2]]);
});

test.each([
  ["[3, 4]", "[3, 7]"],
  ["[3, 4]", "[3]"],
  ['"skunk"', '"toString"'],
  ['"rounds": 5', '"rounds": 11'],
])("a stored game with %s changed to %s is set aside", (good, bad) => {
  const page = openClass({ local: fakeStorage({ "pig:class-game": recordV1.replace(good, bad) }) });
  expect([page.scene, page.problems]).toEqual([null, ["damaged"]]);
});

describe("one pupil is put right later in the round", () => {
  const scoresOn = ({ scene }) => [0, 1, 2].map((pupil) => scoreOf(scene.game, pupil));

  /** Ada and Cy were tapped at 5, when it was Bo and Cy who sat. */
  function afterWrongTap(faces) {
    const page = started(faces, {}, ["Ada", "Bo", "Cy"]);
    page.throws(1);
    for (const pupil of [0, 2]) page.table.toggleSitting(pupil);
    page.throws(faces.length - 1);
    page.table.correctSitting(0, null);
    page.table.correctSitting(1, 1);
    return page;
  }

  test("and nobody else changes, through a reload too", () => {
    const page = afterWrongTap("54");
    page.table.toggleSitting(0);
    expect([scoresOn(page), scoresOn(openClass(page))]).toEqual([
      [9, 5, 5],
      [9, 5, 5],
    ]);
  });

  test("after the losing throw too, but never to after it", () => {
    const page = afterWrongTap("541");
    page.table.correctSitting(0, 3);
    expect([scoresOn(page), page.scene.phase]).toEqual([[0, 5, 5], "round-over"]);
  });

  test("which opens a round that only seemed to have everyone sitting", () => {
    const page = started("5");
    page.throws(1);
    for (const pupil of [0, 1]) page.table.toggleSitting(pupil);
    page.table.correctSitting(1, null);
    expect(page.scene.phase).toBe("ready");
  });
});

test("with the total hidden, a clicker shows it before it throws again", () => {
  const page = started("54", { hidesTotal: true });
  const states = [1, 2, 3].map(() => {
    page.table.advance();
    page.wait();
    return [runningTotal(currentRound(page.scene.game)), isTotalHidden(page.scene)];
  });
  expect(states).toEqual([
    [5, true],
    [5, false],
    [9, true],
  ]);
});

test("looking at a past result leaves the game in progress as it is", () => {
  const earlier = started("1", { rounds: 1 });
  earlier.throws(1);
  const page = started("5");
  page.throws(1);
  const stored = { ...page.local };
  page.table.showPast(toResult(earlier.finished[0], new Date()));
  page.table.followOtherTabs();
  expect(page.scene.phase).toBe("over");
  page.table.undo();
  expect([page.scene.game.lastThrow, { ...page.local }]).toEqual([[5], stored]);
});

test("version 2 of a class game opens, with its correction", () => {
  const { scene } = openClass({ local: fakeStorage({ "pig:class-game": classGameV2 }) });
  expect([scene.record.className, scoreOf(scene.game, 0), scoreOf(scene.game, 1)]).toEqual([
    "7A",
    5,
    0,
  ]);
});
