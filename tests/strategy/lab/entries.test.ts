import { expect, test } from "vitest";
import { readEntries } from "../../../src/strategy/lab";
import { needsCell } from "../../../src/strategy/lab/entries";

function entryOf(line) {
  const { entries, faults } = readEntries(line);
  expect(faults).toEqual([]);
  return entries[0];
}

/** As text, since comparing 10,000 limits one by one is slow. */
const ruleOf = (line) => JSON.stringify(entryOf(line).rule);
const limitAt = (formula, mine, theirs) =>
  entryOf(`hold at ${formula}`).rule.limits[needsCell(100 - mine, 100 - theirs)];

test.each([
  ...[
    "Hold at 20",
    "HOLD 20",
    "hold at 20.",
    "stop at 20",
    "sit at 20",
    "  hold  at  20 points!",
    "“hold at 20”",
    "steady",
  ],
  ...[
    "hold at 4 × 5",
    "hold at 60 ÷ 3",
    "hold at 25 − 5",
    "hold at 19.5",
    "3. hold at 20",
    "hold at ２０",
    "hold at ٢٠",
    "hold at २०",
    "Mo: hold at: 20",
    "Ava hold at 20",
    "hold at 19,5",
    "\ufeffhold at 20\r\n",
  ],
])("%j is holding at 20", (line) => {
  expect(ruleOf(line)).toBe(ruleOf("hold at 20"));
});

test.each([
  ["Red table: roll 5 times", "Red table"],
  ["‘Ada’s team’: Roll 5", "Ada’s team"],
  ["9:30 group\troll 5 times", "9:30 group"],
  ["Mary-Jo – roll 5 times.", "Mary-Jo"],
  ["roll 5 times", "roll 5 times"],
  ["Ava roll 5 times", "Ava"],
  ["Rock and roll: roll 5 times", "Rock and roll"],
  ["Leo, throw 5 times", "Leo"],
  ["Noah: stop after 5 throws", "Noah"],
])("%j is named %j", (line, name) => {
  expect(entryOf(line)).toMatchObject({ name, rule: { rollTimes: 5 } });
});

test.each([
  ["21 + round((theirs - mine) / 8)", 0, 4, 22],
  ["21 + round((theirs - mine) / 8)", 4, 0, 21],
  ["2 + 3 * 4 - -1", 0, 0, 15],
  ["floor(mine / 3) + abs(mine - theirs)", 11, 14, 6],
  ["min(30, theirs, 40) + max(1, 2)", 0, 25, 27],
  ["if(theirs ≥ 71, 100, 20)", 10, 71, 90],
  ["if(theirs = 70, 30, 20)", 10, 70, 30],
  ["20 + 5 * (mine < theirs)", 10, 11, 25],
  ["if(mine > 0, 100 / mine, 20)", 0, 0, 20],
  ["0.1 * 3 * 70", 0, 0, 21],
  ["0", 0, 0, 1],
  ["1000", 5, 0, 95],
])("the formula %s, at %i to %i, holds at %i", (formula, mine, theirs, limit) => {
  expect(limitAt(formula, mine, theirs)).toBe(limit);
});

test.each([
  ["hold at 20 / (mine - 7)", "it divides by zero when “mine” is 7 and “theirs” is 0"],
  ["hold at mine > 20", "it gives yes or no, and not a number"],
  ["hold at mine(2)", "a number or a sign is missing"],
  ["hold at (20", "its brackets don't pair up"],
  ["hold at 20 +", "a number or a sign is missing"],
  ["hold at", "a number or a sign is missing"],
  ["hold at 20 30", "a number or a sign is missing"],
  ["hold at yours", "can't use “yours”"],
  ["hold at mine.constructor", "can't use “constructor”"],
  ["hold at alert(1)", "can't use “alert”"],
  ["hold at 2 ^ 4", "can't use “^”"],
  ["hold at if(1 < mine < 9, 5, 6)", "only two things at a time"],
  ["hold at if(mine > 1, 5)", "if takes three values"],
  ["hold at round(1, 2)", "round takes one value"],
  ["roll lots", "a whole number, in digits"],
  ["hold at 4²", "can't use “²”"],
  ["hold at min(25, 20,5)", "“20,5” may be one number or two"],
  ["hold at a > 70 ? 30 : 20", "Write if(mine > 50, 15, 25)"],
  [`hold at ${"1+".repeat(100)}1`, "215 characters, and the limit is 200"],
  ["be lucky", "starts with one of these words: hold, roll"],
])("%j is named with its reason and an example, and the other lines are read", (line, reason) => {
  const { entries, faults } = readEntries(`easy\r\n\r\nBlue: ${line}\r\nperfect`);
  expect(entries.map(({ name }) => name)).toEqual(["easy", "perfect"]);
  expect(faults).toEqual([expect.stringMatching(/^Line 3 \(Blue\): .* Example: (hold|roll)/)]);
  expect(faults[0]).toContain(reason);
});

test.each([
  ["easy\n".repeat(41), "That is 41 entries. The limit is 40."],
  ["easy\n".repeat(1e6), "That is far too much text. The limit is 40 lines."],
])("text past a limit is refused whole (%#)", (text, refusal) => {
  expect(readEntries(text)).toEqual({ entries: [], faults: [refusal], cautions: [] });
});

test("40 entries of 200 characters are within the limits", () => {
  const line = `${"x".repeat(186)}: roll 5 times\n`;
  expect(readEntries(line.repeat(40)).entries).toHaveLength(40);
});

test.each([
  ["hold at 20-25", "plays as “roll once”, since 20-25 is a subtraction."],
  ["hold at 25 – 20", "plays as “hold at 5”, since 25 - 20 is a subtraction."],
  ["roll 0 times", "plays as “roll once”, since every turn has a roll."],
  ["hold at 20,5", "plays as “hold at 21”."],
])("%j is played, and is told how", (line, words) => {
  const { entries, cautions } = readEntries(`hold at 20\nMo: ${line}`);
  expect([entries.length, cautions]).toEqual([2, [`Line 2 (Mo): it ${words}`]]);
});
