// Says what is wrong with a game or a day, in a file that was edited by hand or in a link.

import * as v from "valibot";
import { isSeating, PLAYERS, TARGETS } from "../game";
import { RULE_SETS } from "../house-rules";
import { countOf } from "../lib/text";
import { MAX_NAME_LENGTH } from "../match/names";
import { PLAYER_KINDS } from "../match/players";
import { fitsRuleSet, parse, RuleSetSchema, TargetSchema } from "./format";

const EXPECTED: Partial<Record<string, string>> = {
  id: "up to 64 letters, digits or hyphens",
  target: `a whole number from ${TARGETS.least} to ${TARGETS.most}`,
  players: `a list, with names of up to ${MAX_NAME_LENGTH} characters, and kinds among ${PLAYER_KINDS.join(", ")}`,
  moves: "the faces 1 to 6 and H, ending at the win only if the game is finished",
  date: "a date such as 2026-12-31",
  finishedAt: "a time such as 2026-12-31T18:30:00Z",
};

/** Finishes a sentence about the entry, such as "Game 2 in the file…". */
export function describeBadField(entry: unknown, field: string): string {
  const seats = parse(v.object({ players: v.array(v.unknown()) }), entry).value?.players.length;
  if (seats !== undefined && !isSeating({ players: seats, starter: 0 }))
    return `has ${countOf(seats, "seat")}, and Pig is for ${PLAYERS.least} to ${PLAYERS.most} players`;
  const contest = parse(v.object({ ruleSet: RuleSetSchema, target: TargetSchema }), entry).value;
  if (contest && !fitsRuleSet(contest))
    return `goes to ${contest.target}, and its rules allow ${RULE_SETS[contest.ruleSet].mostTarget} at most`;
  if (field === "starter") return "has a starter who isn't at the table";
  const rule = EXPECTED[field] ? `should be ${EXPECTED[field]}` : "can't be read";
  return `is damaged: its "${field}" ${rule}`;
}
