// What is known of one date's daily game, apart from the games themselves, which can be deleted.

import { DAMAGED, parseJson, readVersioned, type Fields, type Parsed } from "../parsing";
import { isMatchId } from "../record";
import type { Format } from "./store";

const VERSION = 1;

export interface DailyLog {
  /** The id of the scored try, once it has been on the board. */
  readonly id: string;
  /** Whether a move has been made in it, after which there is no other. */
  readonly isBegun: boolean;
  /** The fragment of a friend's challenge, if one was opened. */
  readonly challenge: string;
}

export function dailyLogFormat(date: string): Format<DailyLog> {
  return {
    key: `daily:${date}`,
    empty: { id: "", isBegun: false, challenge: "" },
    format: (log) => JSON.stringify({ version: VERSION, ...log }),
    parse: (text) => readVersioned(parseJson(text), VERSION, readLog),
  };
}

function readLog({ id, isBegun, challenge }: Fields): Parsed<DailyLog> {
  return (id === "" || isMatchId(id)) &&
    typeof isBegun === "boolean" &&
    typeof challenge === "string"
    ? { value: { id, isBegun, challenge } }
    : DAMAGED;
}
