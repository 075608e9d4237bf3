// Gives a person another name wherever they have one. If someone has that name already, the two become one.

import { mapInSlices } from "../../lib/slices";
import { isSameName } from "../../lib/text";
import type { TableSeat } from "../../match/players";
import type { Renaming } from "../../match/standings";
import { Evening } from "../../storage/evening";
import { renameInFinishedGame, type FinishedGame } from "../../storage/finished-games";
import type { SettingsStore } from "../../storage/settings";
import type { Context } from "../context";

/** Renames the person in one place, and returns whether they were there. */
type Place = (renaming: Renaming) => boolean;

/** Returns the function that undoes it. That renames them back in the same places, and so parts two who were joined. */
export async function renameEverywhere(
  context: Context,
  games: readonly FinishedGame[],
  { from, to }: Renaming,
): Promise<() => Promise<void>> {
  const places = placesIn(context, games);
  const wasThere = await mapInSlices(places, (rename) => rename({ from, to }));
  const changed = places.filter((_, index) => wasThere[index]);
  return async () => void (await mapInSlices(changed, (rename) => rename({ from: to, to: from })));
}

function placesIn({ table, data }: Context, games: readonly FinishedGame[]): Place[] {
  const { store, unfinishedGames, settings } = data;
  return [
    ...games.map(
      ({ id }): Place =>
        (renaming) =>
          renameInFinishedGame(store, id, renaming),
    ),
    ...unfinishedGames.list().map(
      ({ id }): Place =>
        (renaming) =>
          unfinishedGames.rename(id, renaming),
    ),
    (renaming) => new Evening(data).renameCarried(renaming),
    (renaming) => table.renamePerson(renaming),
    (renaming) => renameInSettings(settings, renaming),
  ];
}

/** The remembered table is not on the board during a daily game, or a game by link. */
function renameInSettings(settings: SettingsStore, { from, to }: Renaming): boolean {
  const before = settings.current();
  const rename = (name: string): string => (isSameName(name, from) ? to : name);
  const renameAt = (seats: readonly TableSeat[]): readonly TableSeat[] =>
    seats.some(({ name }) => isSameName(name, to))
      ? seats
      : seats.map((seat) => ({ ...seat, name: rename(seat.name) }));
  settings.update({
    ownName: rename(before.ownName),
    practiseAs: before.practiseAs && rename(before.practiseAs),
    seats: renameAt(before.seats),
    displacedSeats: before.displacedSeats && renameAt(before.displacedSeats),
  });
  return JSON.stringify(settings.current()) !== JSON.stringify(before);
}
