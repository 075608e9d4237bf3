import { PLAYERS } from "../game";
import { isFields } from "../parsing";

/** What is wrong with a refused record's seats, if that is why it was refused. */
export function seatingFault(record: unknown): string | undefined {
  if (!isFields(record) || !Array.isArray(record.players)) return undefined;
  const { length } = record.players;
  if (length < PLAYERS.least || length > PLAYERS.most) {
    const seats = length === 1 ? "1 seat" : `${length} seats`;
    return `has ${seats}, and Pig is for ${PLAYERS.least} to ${PLAYERS.most} players`;
  }
  const isAtTable = record.players.some((_, seat) => seat === record.starter);
  return record.version === 2 && !isAtTable ? "has a starter who isn't at the table" : undefined;
}
