import { expect, test } from "vitest";
import { Course, topicAfter } from "../../../src/features/practice/course";
import { findGameMistakes } from "../../../src/features/practice/mistakes";
import { Progress } from "../../../src/features/practice/progress";
import { RULES } from "../../../src/features/practice/rules";
import { SecondTries } from "../../../src/features/practice/second-tries";
import { ANSWERS, PROGRESS } from "../../../src/storage/practice";
import { bestChoice } from "../../../src/strategy/chances";
import { duel } from "../../../src/strategy/duel";
import { weighChoices } from "../../../src/strategy/quiz-positions";
import progressV1 from "../../fixtures/practice-v1.json?raw";
import { solution } from "../../support/daily";
import { playMoves } from "../../support/games";
import { answer, positionText } from "../../support/quiz";
import { fakeStorage, openTable } from "../../support/table";

function openCourse(local, mistakes = []) {
  const { storedValue, newId } = openTable({ local });
  const [progress, topics] = [new Progress(storedValue(PROGRESS)), []];
  const secondTries = new SecondTries(storedValue(ANSWERS));
  const onTopic = (topic) => topics.push(topic);
  const course = new Course({ solution, progress, secondTries, mistakes, newId, onTopic });
  return { topics, steps: course.from(topicAfter(progress.rulesLearnt())) };
}

const choiceBy = (rule, call) => (call.turnTotal >= rule.holdsAt(call) ? "hold" : "roll");

test.each(RULES)("$name is worth what it says", (rule) => {
  const perfect = (position) => bestChoice(solution, position);
  const byRule = ({ need, otherNeed, turnTotal }) =>
    choiceBy(rule, { own: 100 - need, other: 100 - otherNeed, turnTotal });
  const wins = (duel(byRule, perfect, 100) + 1 - duel(perfect, byRule, 100)) / 2;
  expect(Number(wins.toFixed(3))).toBe(rule.wins);
});

test.each(RULES)("$name gives the best choice in each of its positions", (rule) => {
  const calls = rule.positions;
  expect(calls.map((call) => choiceBy(rule, call))).toEqual(
    calls.map((call) => weighChoices(solution, call).best),
  );
});

test("the rules come one at a time, and a later visit starts at the next", () => {
  const local = fakeStorage();
  answer(openCourse(local).steps, ...Array(4).fill(true));
  const { steps, topics } = openCourse(local);
  const asked = answer(steps, ...Array(40).fill(true));
  expect(topics).toEqual([1, 2, "endless"]);
  expect(new Set(asked.map(positionText)).size).toBe(40);
});

test("a position that was missed comes back until it is right, and version 1 of the progress opens", () => {
  const { steps } = openCourse(fakeStorage({ "pig:practice": progressV1 }));
  const asked = answer(steps, true, true, false, ...Array(9).fill(true)).map(positionText);
  expect(asked.flatMap((position, index) => (position === "38,81,24" ? index : []))).toEqual([
    2, 5,
  ]);
});

test("the player's own mistake is among the endless positions, until it is put right", () => {
  const players = Array(2).fill({ name: "", seatChanges: [] });
  const mistakes = findGameMistakes(solution, {
    player: 0,
    match: { id: "a", players, game: playMoves("5H") },
  });
  const local = fakeStorage({ "pig:practice": '{"version":1,"rulesLearnt":3,"missed":[]}' });
  const asked = answer(openCourse(local, mistakes).steps, true, false, ...Array(9).fill(true));
  expect(asked.flatMap((step, index) => (positionText(step) === "0,0,5" ? index : []))).toEqual([
    1, 4,
  ]);
});

test("a rule with every position wrong is not learnt: it says how it went, and comes again", () => {
  const local = fakeStorage();
  const { steps, topics } = openCourse(local);
  const asked = answer(steps, ...Array(6).fill(false));
  expect([asked[4].heading, asked[5].caption, topics]).toEqual([
    "You got 0 of 4 right.",
    "Rule 1, position 1 of 4",
    [0, 0],
  ]);
  expect(answer(openCourse(local).steps, true)[0].caption).toBe("Rule 1, position 1 of 4");
});
