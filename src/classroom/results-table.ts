// A finished class game, as rows for a spreadsheet.

import { numberNamesakes } from "../lib/text";
import { roundNames } from "../match/class-rules";
import { placesIn, pointsByRound, scoreOf, type ClassGame } from "./class-game";

/** A round that two 1s later wiped out shows 0, so each row adds up to its total. */
export function resultRows(game: ClassGame, names: readonly string[]): (string | number)[][] {
  const places = placesIn(game);
  const rounds = roundNames(game.rules).map((name, index) =>
    name === `${index + 1}` ? `Round ${name}` : `Round ${index + 1} (${name})`,
  );
  const rows = numberNamesakes(names).map((name, pupil) => [
    name,
    ...pointsByRound(game, pupil),
    scoreOf(game, pupil),
    places[pupil],
  ]);
  return [["Name", ...rounds, "Total", "Place"], ...rows];
}
