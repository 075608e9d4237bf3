// A match as data: its setup and its moves. The rest comes from replaying them through the rules.

import { CLASSIC_SEATING, isSeating, isTarget, newGame, type Game, type Seating } from "./game";
import { DAMAGED, isCount, isFields, parseJson, readByVersion, readList } from "./parsing";
import type { Fields, Parsed } from "./parsing";
import { isColor, isName, tidyName, type Player } from "./players";
import { applyMove, movesOf, seatingOf } from "./replay";
import { isPlayerKind, kindAt, type SeatChange } from "./seats";
import { readTerms, termsOf, type Terms } from "./terms";

const ID = /^[\w-]{1,64}$/;
const MOVES = /^[1-6H]*$/;
export const MAX_MOVES = 20_000;
export const MAX_MOVES_TEXT = "20,000";

/** A game together with its players. */
export interface Match extends Terms {
  readonly id: string;
  readonly players: readonly Player[];
  readonly game: Game;
}

export interface GameRecord extends Terms {
  readonly version: number;
  readonly id: string;
  readonly target: number;
  readonly players: readonly Player[];
  readonly starter?: number;
  readonly moves: string;
}

/** What version 1 describes fully is written as version 1, which every release can read. */
export function toRecord(match: Match): GameRecord {
  const { id, players, game } = match;
  const record = { version: 1, id, target: game.target, players, moves: game.moves };
  const { starter } = seatingOf(game);
  const terms = termsOf(match);
  const isClassic = players.length === 2 && starter === 0 && Object.keys(terms).length === 0;
  return isClassic ? record : { ...record, version: 2, starter, ...terms };
}

export function fromRecord(data: unknown): Parsed<Match> {
  return readByVersion(data, [(fields) => readMatch(fields, CLASSIC_SEATING), readVersion2]);
}

export function formatRecord(match: Match): string {
  return JSON.stringify(toRecord(match));
}

export function parseRecord(text: string): Parsed<Match> {
  return fromRecord(parseJson(text));
}

export function isMatchId(value: unknown): value is string {
  return typeof value === "string" && ID.test(value);
}

export function isTooLong(game: Game): boolean {
  return game.moves.length > MAX_MOVES;
}

/** For each move, whether a person made it. */
export function areByPeople({ game, players }: Pick<Match, "game" | "players">): boolean[] {
  return movesOf(game).map(
    ({ player }, move) => kindAt(players[player].seatChanges, move) === "human",
  );
}

/** The match as it may leave this device, where the ids of its people mean nothing. */
export function withoutPersonIds(match: Match): Match {
  return { ...match, players: match.players.map((player) => ({ ...player, personId: undefined })) };
}

function readVersion2(fields: Fields): Parsed<Match> {
  const { players, starter } = fields;
  if (!Array.isArray(players) || typeof starter !== "number") return DAMAGED;
  const seating = { players: players.length, starter };
  const terms = readTerms(fields, seating);
  if (!terms || !isSeating(seating)) return DAMAGED;
  const match = readMatch(fields, seating);
  return match.problem ? match : { value: { ...match.value, ...terms } };
}

function readMatch(fields: Fields, seating: Seating): Parsed<Match> {
  const { id } = fields;
  if (!isMatchId(id)) return DAMAGED;
  const game = readGame(fields, seating);
  if (game.problem) return game;
  const players = readList(fields.players, readPlayer).value;
  if (players?.length !== seating.players) return DAMAGED;
  return { value: { id, players, game: game.value } };
}

function readGame({ target, moves }: Fields, seating: Seating): Parsed<Game> {
  if (typeof target !== "number" || !isTarget(target)) return DAMAGED;
  if (typeof moves !== "string" || !MOVES.test(moves)) return DAMAGED;
  if (moves.length > MAX_MOVES) return { problem: "too-long" };
  const game = [...moves].reduce(applyMove, newGame(target, seating));
  // The rules ignore a move after the win, so a record that holds one comes back shorter.
  return game.moves === moves ? { value: game } : DAMAGED;
}

function readPlayer(data: unknown): Parsed<Player> {
  if (!isFields(data) || !isName(data.name)) return DAMAGED;
  const seatChanges = readList(data.seatChanges ?? [], readSeatChange).value;
  if (!seatChanges || !isInOrder(seatChanges)) return DAMAGED;
  const player = { name: tidyName(data.name), seatChanges };
  const { personId, color } = data;
  return {
    value: { ...player, ...(isCount(personId) && { personId }), ...(isColor(color) && { color }) },
  };
}

function readSeatChange(data: unknown): Parsed<SeatChange> {
  if (!isFields(data) || !isPlayerKind(data.kind) || !Number.isInteger(data.from)) return DAMAGED;
  return { value: { from: Number(data.from), kind: data.kind } };
}

function isInOrder(seatChanges: readonly SeatChange[]): boolean {
  return seatChanges.every(({ from }, index) => from > (seatChanges[index - 1]?.from ?? -1));
}
