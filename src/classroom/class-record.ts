// A class game as data: its set-up and its events. All else comes from replaying them.

import { FACES } from "../game";
import { DAMAGED, isCount, isFields, type Fields } from "../parsing";
import { jsonFormat } from "../storage/store";
import { newClassGame, nextRound, sit, stand, throwDice, type ClassGame } from "./class-game";
import {
  diceIn,
  GAME_NAMES,
  LOSING_FACES,
  ROUNDS,
  type ClassRules,
  type Throw,
} from "./class-rules";
import { MOST_PUPILS } from "./roster";

export type ClassEvent =
  | { readonly type: "throw" | "real-throw"; readonly faces: Throw }
  | { readonly type: "sit" | "stand"; readonly pupil: number }
  | { readonly type: "next-round" };

export interface ClassRecord {
  readonly rules: ClassRules;
  /** With none, the whole class counts as one pupil, whom the teacher sits when nobody is left. */
  readonly names: readonly string[];
  readonly events: readonly ClassEvent[];
  /** The page's throws that were undone, and so are the next to come. */
  readonly comingThrows: readonly Throw[];
  readonly hasRealDice: boolean;
  /** The first of two real dice, until the second is entered. */
  readonly entered: Throw;
  /** False while the teacher is back at the set-up. */
  readonly isOnShow: boolean;
}

export function newRecord(
  rules: ClassRules,
  names: readonly string[],
  hasRealDice = false,
): ClassRecord {
  return { rules, names, events: [], comingThrows: [], hasRealDice, entered: [], isOnShow: true };
}

export function replay({ rules, names, events }: ClassRecord): ClassGame {
  return events.reduce(applyEvent, newClassGame(rules, Math.max(names.length, 1)));
}

export function applyEvent(game: ClassGame, event: ClassEvent): ClassGame {
  if ("faces" in event) return throwDice(game, event.faces);
  if (!("pupil" in event)) return nextRound(game);
  return event.type === "sit" ? sit(game, event.pupil) : stand(game, event.pupil);
}

export function withEvent(record: ClassRecord, event: ClassEvent): ClassRecord {
  const comingThrows = record.comingThrows.slice(event.type === "throw" ? 1 : 0);
  return {
    ...record,
    events: [...record.events, event],
    comingThrows,
    entered: "faces" in event ? [] : record.entered,
  };
}

/** A throw that is undone comes again, so Undo is no way to get a better one. */
export function undone(record: ClassRecord): ClassRecord {
  if (record.entered.length > 0) return { ...record, entered: [] };
  const last = record.events.at(-1);
  const comingThrows =
    last?.type === "throw" ? [last.faces, ...record.comingThrows] : record.comingThrows;
  return { ...record, events: record.events.slice(0, -1), comingThrows };
}

export const CLASS_RECORD = jsonFormat<ClassRecord | null>({
  key: "class-game",
  empty: null,
  readers: [({ record }) => (record === null || isRecord(record) ? { value: record } : DAMAGED)],
  fieldsOf: (record) => ({ record }),
});

export function isRules(data: unknown): data is ClassRules {
  if (!isFields(data)) return false;
  const { game, losingFace, rounds, hasSafeStart, hasWisePig } = data;
  return (
    Object.keys(GAME_NAMES).some((name) => name === game) &&
    LOSING_FACES.some((face) => face === losingFace) &&
    isCount(rounds) &&
    rounds >= ROUNDS.least &&
    rounds <= ROUNDS.most &&
    [hasSafeStart, hasWisePig].every((option) => typeof option === "boolean")
  );
}

function isRecord(data: unknown): data is ClassRecord {
  if (!isFields(data) || !isRules(data.rules)) return false;
  const dice = diceIn(data.rules);
  return (
    isListOf(data.names, (name) => typeof name === "string", MOST_PUPILS) &&
    isListOf(data.events, (event) => isFields(event) && isEvent(event, dice)) &&
    isListOf(data.comingThrows, (faces) => isThrow(faces, dice)) &&
    isListOf(data.entered, isFace, dice - 1) &&
    [data.hasRealDice, data.isOnShow].every((option) => typeof option === "boolean")
  );
}

function isEvent({ type, faces, pupil }: Fields, dice: number): boolean {
  if (type === "throw" || type === "real-throw") return isThrow(faces, dice);
  if (faces !== undefined) return false;
  return type === "sit" || type === "stand" ? isCount(pupil) : type === "next-round";
}

function isThrow(data: unknown, dice: number): boolean {
  return Array.isArray(data) && data.length === dice && data.every(isFace);
}

function isFace(data: unknown): boolean {
  return FACES.some((face) => face === data);
}

function isListOf(data: unknown, isItem: (item: unknown) => boolean, most = Infinity): boolean {
  return Array.isArray(data) && data.length <= most && data.every(isItem);
}
