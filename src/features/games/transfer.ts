// Export and import of all the games, finished or not, and of the days of the streak.

import { t } from "../../i18n/dialogs";
import { localDate } from "../../lib/dates";
import { download } from "../../lib/sharing";
import type { Match } from "../../match/match";
import { modeOf } from "../../match/modes";
import { carriesOn, countMoves } from "../../match/replay";
import type { Day } from "../../storage/day";
import { Days, listDailyLogs, mergeDailyLog, openDays, type DatedLog } from "../../storage/days";
import { formatFile, readFile } from "../../storage/export-file";
import { hasFinishedGame } from "../../storage/finished-games";
import type { GameLibrary } from "../../storage/game-library";
import { Refusal, whyRefused } from "../../storage/json-file";
import type { StoredData } from "../../storage/stored-data";
import { showNotice } from "../../views/notice";
import type { Context } from "../context";

export async function exportGames(data: StoredData, library: GameLibrary): Promise<void> {
  const { games } = await library.list();
  const unfinished = data.unfinishedGames.list();
  const days = openDays(data).all();
  if (games.length + unfinished.length + days.length === 0)
    return showNotice(t("nothing-to-export"));
  const text = await formatFile({ games, unfinished, days, dailyLogs: listDailyLogs(data) });
  download(`pig-games-${localDate(data.now())}.json`, text);
}

/** Returns what to tell the player. */
export async function importGames(
  context: Context,
  library: GameLibrary,
  file: File,
): Promise<string> {
  try {
    const {
      games,
      unfinished,
      days,
      dailyLogs = [],
    } = await readFile(file, (entries) => checkRoom(library, entries));
    const added = await library.merge(games);
    if (added === "no-room") throw new Refusal(t("storage-unusable"));
    const wanted = unfinished.filter((match) => isNewHere(context.data, match));
    addUnfinished(context, wanted);
    const resumable = wanted.length;
    const skipped = games.length - added + unfinished.length - wanted.length;
    const newDays = importDays(context.data, days);
    for (const log of [...dailyLogs, ...unfinished.flatMap(logOfScoredTry)])
      mergeDailyLog(context.data, log);
    const isUnkept = resumable + newDays > 0 && context.data.store.hasUnsaved();
    if (isUnkept) return [t("added-games", { count: added }), t("import-partly-kept")].join(" ");
    return importReport({ added, resumable, newDays, skipped });
  } catch (error) {
    return t("import-refused", { cause: whyRefused(error) });
  }
}

function importReport(counts: Record<string, number>): string {
  const { added, resumable, newDays, skipped } = counts;

  const sentences = [
    t("added-games", { count: added }),
    resumable > 0 && t("added-unfinished-games", { count: resumable }),
    newDays > 0 && t("added-days", { count: newDays }),
    skipped > 0 && t("skipped-games", { count: skipped }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Whether a game is new here, or carries on from the one that is stored. */
function isNewHere({ unfinishedGames, store }: StoredData, match: Match): boolean {
  const ours = unfinishedGames.latest(match)?.game;
  if (!ours) return !hasFinishedGame(store, match.id);
  return carriesOn(match.game, ours) && countMoves(match.game) > countMoves(ours);
}

function addUnfinished({ table, data }: Context, matches: readonly Match[]): void {
  data.unfinishedGames.add(...matches);
  if (matches.some(({ id }) => id === table.match.id)) table.resume(table.match);
}

/** A file from an earlier release has no logs, but a scored try in it has been begun. */
function logOfScoredTry(match: Match): DatedLog[] {
  const { date, countsInStatistics: isScored } = modeOf(match);
  return date && isScored ? [{ date, id: match.id, isBegun: true, challenge: "" }] : [];
}

/** Says how many days brought something new. A file from before there were days has them in its games. */
function importDays(data: StoredData, imported: readonly Day[]): number {
  const days = new Days(data);
  const added = imported.filter((day) => days.add(day));
  days.copyFinishedGames();
  return added.length;
}

function checkRoom(library: GameLibrary, entries: readonly unknown[]): void {
  const { wanted, fitting } = library.roomFor(entries);
  if (fitting === wanted) return;

  throw new Refusal(t("no-room", { count: wanted, fitting }));
}
