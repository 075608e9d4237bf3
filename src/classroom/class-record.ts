// Replays a class game's record, adds an event to it, and takes one back.

import type { ClassEvent, ClassRecord, ClassResult } from "../storage/class-formats";
import {
  correct,
  newClassGame,
  nextRound,
  sit,
  stand,
  throwDice,
  type ClassGame,
} from "./class-game";

export type ClassSetup = Pick<ClassRecord, "id" | "className" | "rules" | "names">;

export function newRecord(setup: ClassSetup, hasRealDice = false): ClassRecord {
  return { ...setup, events: [], comingThrows: [], hasRealDice, entered: [], isOnShow: true };
}

export function toResult(
  { id = "", className, rules, names, events }: ClassRecord,
  time: Date,
): ClassResult {
  return { id, className, rules, names, events, finishedAt: time.toJSON() };
}

export function replay({ rules, names, events }: ClassRecord | ClassResult): ClassGame {
  return events.reduce(applyEvent, newClassGame(rules, Math.max(names.length, 1)));
}

export function isThrow(event?: ClassEvent): event is Extract<ClassEvent, { faces: unknown }> {
  return event?.type === "throw" || event?.type === "real-throw";
}

export function applyEvent(game: ClassGame, event: ClassEvent): ClassGame {
  if (isThrow(event)) return throwDice(game, event.faces);
  if (event.type === "next-round") return nextRound(game);
  if (event.type === "correct") return correct(game, event.pupil, event.after);
  return event.type === "sit" ? sit(game, event.pupil) : stand(game, event.pupil);
}

export function withEvent(record: ClassRecord, event: ClassEvent): ClassRecord {
  const comingThrows = record.comingThrows.slice(event.type === "throw" ? 1 : 0);
  return {
    ...record,
    events: [...record.events, event],
    comingThrows,
    entered: isThrow(event) ? [] : record.entered,
  };
}

/** Takes back the last event. An undone throw comes again, so Undo can't get a better throw. */
export function withoutLastEvent(record: ClassRecord): ClassRecord {
  if (record.entered.length > 0) return { ...record, entered: [] };
  const last = record.events.at(-1);
  const comingThrows =
    last?.type === "throw" ? [last.faces, ...record.comingThrows] : record.comingThrows;
  return { ...record, events: record.events.slice(0, -1), comingThrows };
}
