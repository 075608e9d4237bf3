// A match as it is stored and sent: its setup and its moves. The rest comes from replaying them.

import * as v from "valibot";
import { isOver, newGame, PLAYERS, TARGETS, type Game } from "../game";
import { ATTEMPTS, MAX_MOVES, type Match } from "../match/match";
import { applyMoves } from "../match/replay";
import {
  ColorSchema,
  CountSchema,
  DateSchema,
  IdSchema,
  KindSchema,
  NameSchema,
  SeatSchema,
  TargetSchema,
  versioned,
  type Schema,
} from "./format";
import { Record1Schema } from "./old-versions/schemas";

const VERSION = 2;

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
  id: IdSchema,
  target: TargetSchema,
  players: v.pipe(v.array(PlayerSchema), v.minLength(PLAYERS.least), v.maxLength(PLAYERS.most)),
  starter: CountSchema,
  moves: v.pipe(v.string(), v.regex(/^[1-6H]*$/), v.maxLength(MAX_MOVES, "too-long")),
  latecomers: v.optional(v.pipe(v.array(SeatSchema), v.maxLength(PLAYERS.most))),
  helped: v.optional(v.boolean()),
  daily: v.optional(
    v.object({
      date: DateSchema,
      attempt: v.picklist(ATTEMPTS),
      zone: v.pipe(v.number(), v.integer()),
    }),
  ),
  remote: v.optional(v.picklist([0, 1])),
});

type RecordFields = v.InferOutput<typeof FieldsSchema>;

/** From a record of any version to its match. */
export const RecordSchema: Schema<Match> = versioned(
  v.pipe(
    FieldsSchema,
    v.forward(
      v.check(({ starter, players }) => starter < players.length),
      ["starter"],
    ),
    v.forward(
      v.check((record) => !record.daily || fitsDailyGame(record)),
      ["daily"],
    ),
    v.forward(
      v.check((record) => record.remote === undefined || fitsGameByLink(record)),
      ["remote"],
    ),
    v.transform((record) => ({ ...record, game: replay(record) })),
    // The rules ignore a move after the win, so a record that holds one comes back shorter.
    v.forward(
      v.check(({ game, moves }) => game.moves === moves),
      ["moves"],
    ),
    v.transform(({ id, players, game, latecomers, helped, daily, remote }) => ({
      id,
      players,
      game,
      latecomers,
      helped,
      daily,
      remote,
    })),
  ),
  [Record1Schema],
);

export const UnfinishedRecordSchema = v.pipe(
  RecordSchema,
  v.check(({ game }) => !isOver(game)),
);
export const FinishedRecordSchema = v.pipe(
  RecordSchema,
  v.check(({ game }) => isOver(game)),
);

export function toRecord({ id, players, game, latecomers, helped, daily, remote }: Match): object {
  const { target, starter, moves } = game;
  return {
    version: VERSION,
    id,
    target,
    players,
    starter,
    moves,
    latecomers,
    helped,
    daily,
    remote,
  };
}

function replay({ target, players, starter, moves }: RecordFields): Game {
  return applyMoves(newGame(target, { players: players.length, starter }), moves);
}

function fitsDailyGame({ players, starter, target }: RecordFields): boolean {
  return players.length === 2 && starter === 0 && target === TARGETS.usual;
}

function fitsGameByLink({ players, daily }: RecordFields): boolean {
  return players.length === 2 && !daily;
}
