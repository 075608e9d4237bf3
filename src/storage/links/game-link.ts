// A finished game in a link: its record, under the name "game".

import * as v from "valibot";
import { withoutPendingSeatChanges, type Match } from "../../match/match";
import { explainBadRecord } from "../field-faults";
import { parse, type Parsed } from "../format";
import { FinishedRecordSchema, toRecord } from "../record";
import { decodeLink, encodeLink } from "./link";

export function formatGameLink(match: Match): string {
  return encodeLink("game", toRecord(withoutPendingSeatChanges(match)));
}

/** Reads a shared game. If the link is whole but its game is not valid, `cause` says why. */
export function parseGameLink(fragment: string): Parsed<Match> & { readonly cause?: string } {
  const { value: record, problem } = decodeLink("game", v.unknown(), fragment);
  if (problem) return { problem: problem === "cut" || problem === "altered" ? "damaged" : problem };
  const match = parse(FinishedRecordSchema, record);
  const field = match.problem === "damaged" && match.field;
  return field ? { ...match, cause: explainBadRecord(record, field) } : match;
}
