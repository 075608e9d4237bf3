// A finished class game, as rows for a spreadsheet.

import { t } from "../i18n/classroom";
import { localDate } from "../lib/dates";
import { numberNamesakes } from "../lib/text";
import { roundNames } from "../match/class-rules";
import type { ClassResult } from "../storage/class-formats";
import { pointsByRound, rankPupils, scoreOf } from "./class-game";
import { replay } from "./class-record";

/** A round that two 1s later wiped out shows 0, so each row adds up to its total. */
export function resultRows(result: ClassResult): (string | number)[][] {
  const { names, className, finishedAt } = result;
  const game = replay(result);
  const places = rankPupils(game);
  const rounds = roundNames(game.rules).map((name, index) =>
    name === `${index + 1}`
      ? t("round-number", { number: index + 1 })
      : t("round-lettered", { number: index + 1, letter: name }),
  );
  const rows = numberNamesakes(names).map((name, pupil) => [
    name,
    ...pointsByRound(game, pupil),
    scoreOf(game, pupil),
    places[pupil],
    className,
    localDate(new Date(finishedAt)),
  ]);
  return [[t("name"), ...rounds, t("total"), t("place"), t("class"), t("date")], ...rows];
}
