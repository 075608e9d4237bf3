// A finished game in a link: its record, under the name "game".

import { isOver } from "../game";
import { DAMAGED, type Parsed } from "../parsing";
import { fromRecord, toRecord, withoutPersonIds, type Match } from "../record";
import { seal, unseal } from "./envelope";
import { seatingFault } from "./seating-fault";

export function formatFragment(match: Match): string {
  return seal("game", toRecord(withoutPersonIds(match)));
}

export function parseFragment(fragment: string): Parsed<Match> & { readonly cause?: string } {
  const { value: record, fault } = unseal("game", fragment);
  if (fault) return fault === "newer" || fault === "too-long" ? { problem: fault } : DAMAGED;
  const parsed = fromRecord(record);
  if (parsed.problem === "damaged") return { ...parsed, cause: seatingFault(record) };
  return parsed.problem || isOver(parsed.value.game) ? parsed : DAMAGED;
}
