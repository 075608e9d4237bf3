// Export and import of all the games, finished or not, and of the days of the streak.

import { localDate } from "../../dates";
import type { Day } from "../../games/day";
import { formatFile, readFile, Refusal } from "../../games/file";
import type { Library } from "../../games/library";
import { isKept } from "../../games/past-game";
import type { App } from "../../kit/app";
import { countOf } from "../../kit/words";
import { download } from "../../platform/sharing";
import { mapInSlices } from "../../platform/slices";
import type { Match } from "../../record";
import { Days } from "../../storage/days";
import { MOST_UNFINISHED } from "../../storage/unfinished-games";
import { modeOf } from "../../terms";
import { showNotice } from "../../views/notice";

export type TransferNeeds = Pick<App, "now" | "savedGames" | "slotFor" | "store" | "table">;

export async function exportGames(app: TransferNeeds, library: Library): Promise<void> {
  const { games } = await library.list();
  const unfinished = app.savedGames.list();
  const days = new Days(app).all();
  if (games.length + unfinished.length + days.length === 0)
    return showNotice("There is no game to export yet.");
  const text = await formatFile(games, mapInSlices, unfinished, days);
  download(`pig-games-${localDate(app.now())}.json`, text);
}

/** Returns what to tell the player. */
export async function importGames(
  app: TransferNeeds,
  library: Library,
  file: File,
): Promise<string> {
  try {
    const { games, unfinished, days } = await readFile(file, mapInSlices, (entries) =>
      checkRoom(library, entries),
    );
    const added = await library.merge(games);
    if (added === "no-room") throw new Refusal("This browser's storage is full or blocked.");
    const wanted = unfinished.filter((match) => isFurtherOn(app, match));
    const resumable = addUnfinished(app, wanted);
    const skipped = games.length - added + unfinished.length - wanted.length;
    const newDays = addDays(app, days);
    return importReport({ added, resumable, newDays, skipped, leftOut: wanted.length - resumable });
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : "The file couldn't be read.";
    return `${cause} No games were added.`;
  }
}

function importReport(counts: Record<string, number>): string {
  const { added, resumable, newDays, skipped, leftOut } = counts;
  const alsoAdded = resumable > 0 ? ` and ${countOf(resumable, "unfinished game")}` : "";
  const sentences = [
    `Added ${countOf(added, "game")}${alsoAdded}.`,
    newDays > 0 && `Added ${countOf(newDays, "day")} to the daily calendar.`,
    skipped > 0 && `Skipped ${skipped.toLocaleString("en")} already here.`,
    leftOut > 0 &&
      `Left out ${countOf(leftOut, "unfinished game")}: Games keeps ${MOST_UNFINISHED}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Whether a game is new here, or carries on from the one that is stored. */
function isFurtherOn({ savedGames, store }: TransferNeeds, match: Match): boolean {
  const [ours, theirs] = [savedGames.latest(match)?.game.moves, match.game.moves];
  if (ours === undefined) return !isKept(store, match.id);
  return theirs !== ours && theirs.startsWith(ours);
}

/** Adds those that fit without pushing out a game that is here, and says how many. */
function addUnfinished({ savedGames, table }: TransferNeeds, matches: readonly Match[]): number {
  const takesRoom = (match: Match): boolean => modeOf(match).mayBeDropped;
  let room = MOST_UNFINISHED - savedGames.list().filter(takesRoom).length;
  const fitting = matches.filter(
    (match) => savedGames.latest(match) || !takesRoom(match) || room-- > 0,
  );
  savedGames.add(...fitting);
  if (fitting.some(({ id }) => id === table.match.id)) table.resume(table.match);
  return fitting.length;
}

/** Says how many days brought something new. A file from before there were days has them in its games. */
function addDays(app: TransferNeeds, imported: readonly Day[]): number {
  const days = new Days(app);
  const added = imported.filter((day) => days.add(day));
  days.noteFinishedGames();
  return added.length;
}

function checkRoom(library: Library, entries: readonly unknown[]): void {
  const { wanted, fitting } = library.roomFor(entries);
  if (fitting === wanted) return;
  const room = `room for about ${fitting.toLocaleString("en")}`;
  throw new Refusal(
    `The file has ${countOf(wanted, "new game")}, and this browser's storage has ${room}.`,
  );
}
