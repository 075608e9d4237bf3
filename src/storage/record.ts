// A match as it is stored and sent: its setup and its moves. The rest comes from replaying them.

import * as v from "valibot";
import { isOver, PLAYERS, type Game } from "../game";
import { CLASSIC_CONFIG, configOf, isSameConfig, newGameFrom, RULE_SETS } from "../house-rules";
import { ATTEMPTS, isTooLong, MAX_MOVES, type Match } from "../match/match";
import { applyMoves } from "../match/replay";
import {
  ColorSchema,
  CountSchema,
  DateSchema,
  fitsRuleSet,
  IdSchema,
  KindSchema,
  NameSchema,
  RuleSetSchema,
  SeatSchema,
  TargetSchema,
  versioned,
  type Schema,
} from "./format";
import { Record1Schema, Record2Schema } from "./old-versions/schemas";

const VERSION = 3;
const MOST_DICE = Math.max(...Object.values(RULE_SETS).map(({ dice }) => dice));

const SeatChangesSchema = v.pipe(
  v.array(v.object({ from: CountSchema, kind: KindSchema })),
  v.checkItems(({ from }, index, changes) => index === 0 || from > changes[index - 1].from),
);

const PlayerSchema = v.object({
  name: NameSchema,
  seatChanges: v.nullish(SeatChangesSchema, []),
  leftAs: v.optional(KindSchema),
  color: v.optional(ColorSchema),
});

const FieldsSchema = v.object({
  // Checked first, so that an unknown rule set is reported as newer, and not as damage.
  ruleSet: v.optional(RuleSetSchema, "pig"),
  id: IdSchema,
  target: TargetSchema,
  players: v.pipe(v.array(PlayerSchema), v.minLength(PLAYERS.least), v.maxLength(PLAYERS.most)),
  starter: CountSchema,
  moves: v.pipe(v.string(), v.regex(/^[1-6H]*$/), v.maxLength(MOST_DICE * MAX_MOVES, "too-long")),
  latecomers: v.optional(v.pipe(v.array(SeatSchema), v.maxLength(PLAYERS.most))),
  helped: v.optional(v.boolean()),
  hasRealDice: v.optional(v.boolean()),
  daily: v.optional(
    v.object({
      date: DateSchema,
      attempt: v.picklist(ATTEMPTS),
      zone: v.pipe(v.number(), v.integer()),
    }),
  ),
  /** The friend's seat, in a game by link. */
  remote: v.optional(v.picklist([0, 1])),
});

type RecordFields = v.InferOutput<typeof FieldsSchema>;

const ConsistentFieldsSchema = v.pipe(
  FieldsSchema,
  checkField("target", fitsRuleSet),
  checkField("starter", ({ starter, players }) => starter < players.length),
  checkField("daily", (record) => !record.daily || fitsDailyGame(record)),
  checkField("remote", (record) => record.remote === undefined || fitsGameByLink(record)),
);

const ReplayedSchema = v.pipe(
  ConsistentFieldsSchema,
  v.transform((record) => ({ ...record, game: replay(record) })),
  v.check(({ game }) => !isTooLong(game), "too-long"),
  // The replay ignores half a throw, and a move after the win, so such a record comes back shorter.
  v.forward(
    v.check(({ game, moves }) => game.moves === moves),
    ["moves"],
  ),
  v.transform(toMatch),
);

/** Reads a record of any version as a match. */
export const RecordSchema: Schema<Match> = versioned(ReplayedSchema, [
  Record1Schema,
  Record2Schema,
]);

export const UnfinishedRecordSchema = v.pipe(
  RecordSchema,
  v.check(({ game }) => !isOver(game)),
);
export const FinishedRecordSchema = v.pipe(
  RecordSchema,
  v.check(({ game }) => isOver(game)),
);

export function toRecord(match: Match): object {
  const { id, players, game, latecomers, helped, hasRealDice, daily, friendSeat } = match;
  const { target, starter, moves } = game;
  const ruleSet = game.houseRules && configOf(game).ruleSet;
  const options = { latecomers, helped, hasRealDice, daily, remote: friendSeat };
  return { version: VERSION, id, ruleSet, target, players, starter, moves, ...options };
}

function toMatch(record: RecordFields & { game: Game }): Match {
  const { id, players, game, latecomers, helped, hasRealDice, daily, remote } = record;
  return { id, players, game, latecomers, helped, hasRealDice, daily, friendSeat: remote };
}

/** A check of the whole record, which names one field if it fails. */
function checkField(
  field: keyof RecordFields,
  isValid: (record: RecordFields) => boolean,
): v.GenericValidation<RecordFields> {
  return v.forward(v.check(isValid), [field]);
}

function replay(record: RecordFields): Game {
  const { players, starter, moves } = record;
  return applyMoves(newGameFrom(record, { players: players.length, starter }), moves);
}

function fitsDailyGame(record: RecordFields): boolean {
  const { players, starter, hasRealDice } = record;
  return (
    players.length === 2 && starter === 0 && isSameConfig(record, CLASSIC_CONFIG) && !hasRealDice
  );
}

function fitsGameByLink({ players, daily, hasRealDice }: RecordFields): boolean {
  return players.length === 2 && !daily && !hasRealDice;
}
