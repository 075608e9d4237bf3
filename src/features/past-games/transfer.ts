// Export and import of the past games.

import { formatFile, parseFile, Refusal } from "../../games/file";
import type { Library } from "../../games/library";
import { download } from "../../platform/sharing";
import { mapInSlices } from "../../platform/slices";
import { countOf } from "../../kit/words";

export async function exportGames(library: Library): Promise<void> {
  const { games } = await library.list();
  const today = new Date().toISOString().split("T")[0];
  download(`pig-games-${today}.json`, await formatFile(games, mapInSlices));
}

/** Returns what to tell the player. */
export async function importGames(library: Library, file: File): Promise<string> {
  try {
    const games = await parseFile(file, mapInSlices);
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
