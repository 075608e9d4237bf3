// Export and import of all the games, finished or not, and of the days of the streak.

import { t } from "../../i18n/dialogs";
import { joinSentences } from "../../i18n/format";
import { localDate } from "../../lib/dates";
import { download } from "../../lib/sharing";
import type { Match } from "../../match/match";
import { modeOf } from "../../match/modes";
import { continuesGame, countMoves } from "../../match/replay";
import type { Day } from "../../storage/day";
import { Days, listDailyLogs, mergeDailyLog, openDays, type DatedLog } from "../../storage/days";
import { formatFile, readFile, type FileContents } from "../../storage/export-file";
import { hasFinishedGame } from "../../storage/finished-games";
import type { GameLibrary } from "../../storage/game-library";
import { Refusal, explainRefusal } from "../../storage/json-file";
import type { StoredData } from "../../storage/stored-data";
import { showNotice } from "../../views/notice";
import type { Context } from "../context";

type ImportCounts = Record<"added" | "resumable" | "newDays" | "skipped", number>;

export async function exportGames(data: StoredData, library: GameLibrary): Promise<void> {
  const { games } = await library.list();
  const unfinished = data.unfinishedGames.list();
  const days = openDays(data).all();
  if (games.length + unfinished.length + days.length === 0) {
    return showNotice(t("nothing-to-export"));
  }
  const text = await formatFile({ games, unfinished, days, dailyLogs: listDailyLogs(data) });
  download(`pig-games-${localDate(data.now())}.json`, text);
}

/** Adds all that is new in a file, or nothing. Returns what to tell the player. */
export async function importGames(
  context: Context,
  library: GameLibrary,
  file: File,
): Promise<string> {
  try {
    const contents = await readFile(file, (entries) => checkRoom(library, entries));
    const counts = await addContents(context, library, contents);
    return describeImport(counts, context.data.store.hasUnsaved());
  } catch (error) {
    return t("import-refused", { cause: explainRefusal(error) });
  }
}

async function addContents(
  context: Context,
  library: GameLibrary,
  contents: FileContents,
): Promise<ImportCounts> {
  const { games, unfinished, days, dailyLogs = [] } = contents;
  const added = await library.merge(games);
  if (added === "no-room") throw new Refusal(t("storage-unusable"));
  const wanted = unfinished.filter((match) => isNewHere(context.data, match));
  addUnfinished(context, wanted);
  const newDays = importDays(context.data, days);
  for (const log of [...dailyLogs, ...unfinished.flatMap(logOfScoredTry)]) {
    mergeDailyLog(context.data, log);
  }
  const skipped = games.length - added + unfinished.length - wanted.length;
  return { added, resumable: wanted.length, newDays, skipped };
}

function describeImport(counts: ImportCounts, hasUnsaved: boolean): string {
  const { added, resumable, newDays, skipped } = counts;
  const addedGames = t("added-games", { count: added });
  if (resumable + newDays > 0 && hasUnsaved) {
    return joinSentences(addedGames, t("import-partly-kept"));
  }
  return joinSentences(
    addedGames,
    resumable > 0 && t("added-unfinished-games", { count: resumable }),
    newDays > 0 && t("added-days", { count: newDays }),
    skipped > 0 && t("skipped-games", { count: skipped }),
  );
}

/** Whether a game is new here, or carries on from the one that is stored. */
function isNewHere({ unfinishedGames, store }: StoredData, match: Match): boolean {
  const ours = unfinishedGames.latest(match)?.game;
  if (!ours) return !hasFinishedGame(store, match.id);
  return continuesGame(match.game, ours) && countMoves(match.game) > countMoves(ours);
}

function addUnfinished({ table, data }: Context, matches: readonly Match[]): void {
  data.unfinishedGames.add(...matches);
  if (matches.some(({ id }) => id === table.match.id)) table.resume(table.match);
}

/** Rebuilds the log of a scored try, for an old file that has no logs. */
function logOfScoredTry(match: Match): DatedLog[] {
  const { date, countsInStatistics: isScored } = modeOf(match);
  return date && isScored ? [{ date, id: match.id, isBegun: true, challenge: "" }] : [];
}

/** Merges in the days, and returns how many added anything. Old files have them only as games. */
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
