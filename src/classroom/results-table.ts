// A finished class game, as rows for a spreadsheet.

import { localDate } from "../lib/dates";
import { numberNamesakes } from "../lib/text";
import { roundNames } from "../match/class-rules";
import type { ClassResult } from "../storage/class-formats";
import { placesIn, pointsByRound, scoreOf } from "./class-game";
import { replay } from "./class-record";

/** A round that two 1s later wiped out shows 0, so each row adds up to its total. */
export function resultRows(result: ClassResult): (string | number)[][] {
  const { names, className, finishedAt } = result;
  const game = replay(result);
  const places = placesIn(game);
  const rounds = roundNames(game.rules).map((name, index) =>
    name === `${index + 1}` ? `Round ${name}` : `Round ${index + 1} (${name})`,
  );
  const rows = numberNamesakes(names).map((name, pupil) => [
    name,
    ...pointsByRound(game, pupil),
    scoreOf(game, pupil),
    places[pupil],
    className,
    localDate(new Date(finishedAt)),
  ]);
  return [["Name", ...rounds, "Total", "Place", "Class", "Date"], ...rows];
}
