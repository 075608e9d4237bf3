// Replays a class game's record, adds an event to it, and takes one back.

import type { ClassRules } from "../match/class-rules";
import type { ClassEvent, ClassRecord } from "../storage/class-formats";
import { newClassGame, nextRound, sit, stand, throwDice, type ClassGame } from "./class-game";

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
