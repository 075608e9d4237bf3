// What is known of one date's daily game, apart from the games themselves, which can be deleted.

import { DAMAGED, type Fields, type Parsed } from "../parsing";
import { isMatchId } from "../record";
import { jsonFormat, type Format } from "./store";

export interface DailyLog {
  /** The id of the scored try, once it has been on the board. */
  readonly id: string;
  /** Whether a move has been made in it, after which there is no other. */
  readonly isBegun: boolean;
  /** The fragment of a friend's challenge, if one was opened. */
  readonly challenge: string;
}

export function dailyLogFormat(date: string): Format<DailyLog> {
  return jsonFormat({
    key: `daily:${date}`,
    empty: { id: "", isBegun: false, challenge: "" },
    readers: [readLog],
  });
}

function readLog({ id, isBegun, challenge }: Fields): Parsed<DailyLog> {
  return (id === "" || isMatchId(id)) &&
    typeof isBegun === "boolean" &&
    typeof challenge === "string"
    ? { value: { id, isBegun, challenge } }
    : DAMAGED;
}
