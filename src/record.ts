// A match as data: its setup and its moves. The rest comes from replaying them through the rules.

import { isTarget, newGame, type Game } from "./game";
import { DAMAGED, isFields, parseJson, readList, readVersioned } from "./parsing";
import type { Fields, Parsed } from "./parsing";
import { isName, tidyName, type Player } from "./players";
import { applyMove } from "./replay";
import { isPlayerKind, type SeatChange } from "./seats";

const VERSION = 1;
const ID = /^[\w-]{1,64}$/;
const MOVES = /^[1-6H]*$/;
export const MAX_MOVES = 20_000;

/** A game together with its players. */
export interface Match {
  readonly id: string;
  readonly players: readonly Player[];
  readonly game: Game;
}

export interface GameRecord {
  readonly version: number;
  readonly id: string;
  readonly target: number;
  readonly players: readonly Player[];
  readonly moves: string;
}

export function toRecord({ id, players, game }: Match): GameRecord {
  return { version: VERSION, id, target: game.target, players, moves: game.moves };
}

export function fromRecord(data: unknown): Parsed<Match> {
  return readVersioned(data, VERSION, readMatch);
}

export function formatRecord(match: Match): string {
  return JSON.stringify(toRecord(match));
}

export function parseRecord(text: string): Parsed<Match> {
  return fromRecord(parseJson(text));
}

function readMatch(fields: Fields): Parsed<Match> {
  const { id } = fields;
  if (typeof id !== "string" || !ID.test(id)) return DAMAGED;
  const game = readGame(fields);
  if (game.problem) return game;
  const players = readList(fields.players, readPlayer).value;
  if (players?.length !== game.value.scores.length) return DAMAGED;
  return { value: { id, players, game: game.value } };
}

function readGame({ target, moves }: Fields): Parsed<Game> {
  if (typeof target !== "number" || !isTarget(target)) return DAMAGED;
  if (typeof moves !== "string" || !MOVES.test(moves)) return DAMAGED;
  if (moves.length > MAX_MOVES) return { problem: "too-long" };
  const game = [...moves].reduce(applyMove, newGame(target));
  // The rules ignore a move after the win, so a record that holds one comes back shorter.
  return game.moves === moves ? { value: game } : DAMAGED;
}

function readPlayer(data: unknown): Parsed<Player> {
  if (!isFields(data) || !isName(data.name)) return DAMAGED;
  const seatChanges = readList(data.seatChanges ?? [], readSeatChange).value;
  return seatChanges && isInOrder(seatChanges)
    ? { value: { name: tidyName(data.name), seatChanges } }
    : DAMAGED;
}

function readSeatChange(data: unknown): Parsed<SeatChange> {
  if (!isFields(data) || !isPlayerKind(data.kind) || !Number.isInteger(data.from)) return DAMAGED;
  return { value: { from: Number(data.from), kind: data.kind } };
}

function isInOrder(seatChanges: readonly SeatChange[]): boolean {
  return seatChanges.every(({ from }, index) => from > (seatChanges[index - 1]?.from ?? -1));
}
