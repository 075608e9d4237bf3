// Export and import of the past games.

import { localDate } from "../../dates";
import { formatFile, parseFile, Refusal } from "../../games/file";
import type { Library } from "../../games/library";
import { countOf } from "../../kit/words";
import { download } from "../../platform/sharing";
import { mapInSlices } from "../../platform/slices";
import { showNotice } from "../../views/notice";

export async function exportGames(library: Library, time: Date): Promise<void> {
  const { games } = await library.list();
  if (games.length === 0) showNotice("There is no finished game to export yet.");
  else download(`pig-games-${localDate(time)}.json`, await formatFile(games, mapInSlices));
}

/** Returns what to tell the player. */
export async function importGames(library: Library, file: File): Promise<string> {
  try {
    const games = await parseFile(file, mapInSlices, (entries) => checkRoom(library, entries));
    const added = await library.merge(games);
    if (added === "no-room") throw new Refusal("This browser's storage is full or blocked.");
    const known = games.length - added;
    const skipped = known > 0 ? ` Skipped ${known.toLocaleString("en")} already here.` : "";
    return `Added ${countOf(added, "game")}.${skipped}`;
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : "The file couldn't be read.";
    return `${cause} No games were added.`;
  }
}

function checkRoom(library: Library, entries: readonly unknown[]): void {
  const { wanted, fitting } = library.roomFor(entries);
  if (fitting === wanted) return;
  const room = `room for about ${fitting.toLocaleString("en")}`;
  throw new Refusal(
    `The file has ${countOf(wanted, "new game")}, and this browser's storage has ${room}.`,
  );
}
