import { expect, test } from "vitest";
import { newGame } from "../../src/game";
import { modeOf } from "../../src/match/modes";
import pinned from "../fixtures/daily-dice.json";

const players = [[], [{ from: 0, kind: "perfect" }]].map((seatChanges) => ({
  name: "",
  seatChanges,
}));
const daily = (attempt) => ({ daily: { date: "2026-12-25", attempt, zone: 0 } });
const DAILY_FACE = Number(pinned["2026-12-25"].person[0][0]);

test.each([
  [
    "classic",
    {},
    "computer",
    "thrown",
    "isClassic allowsHelp mayBeDropped countsInStatistics countsInStandings",
  ],
  ["daily", daily("late"), "computer", DAILY_FACE, "countsInStatistics countsInStandings"],
  ["daily-retry", daily("practice"), "computer", DAILY_FACE, "mayBeDropped countsInStandings"],
  ["by-link", { friendSeat: 1 }, "friend", "thrown", "countsInStatistics countsInStandings"],
  ["other-version", { friendSeat: 1, id: "other-1" }, "friend", "thrown", ""],
])("the mode named %j gives its own answers", (name, terms, opponent, face, yeses) => {
  const mode = modeOf({ id: "a", players, game: newGame(), ...terms });
  expect({
    name: mode.name,
    seats: [0, 1].map(mode.playedBy),
    face: mode.throwFor(newGame(), () => "thrown")[0],
    yeses: Object.keys(mode)
      .filter((question) => mode[question] === true)
      .join(" "),
  }).toEqual({ name, seats: ["person", opponent], face, yeses });
});
