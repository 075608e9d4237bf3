// The changes to the stored games that can be undone: discarding, deleting and renaming.

import { t } from "../../i18n/dialogs";
import { mapInSlices } from "../../lib/slices";
import { isSameName } from "../../lib/text";
import type { Match } from "../../match/match";
import type { TableSeat } from "../../match/players";
import type { Renaming } from "../../match/standings";
import { Evening } from "../../storage/evening";
import {
  type FinishedGame,
  hasFinishedGame,
  renameInFinishedGame,
  saveFinishedGame,
} from "../../storage/finished-games";
import { GameLibrary } from "../../storage/game-library";
import type { SettingsStore } from "../../storage/settings";
import type { Store } from "../../storage/store";
import type { Context } from "../context";

/** Changes the stored games. It may return something to tell the player. */
export type Change = () => Promise<string | void> | string | void;

/** Discards an unfinished game, and returns the change that brings it back. */
export function discardGame({ table, data }: Context, listed: Match): Change {
  const { unfinishedGames, store } = data;
  const match = unfinishedGames.latest(listed) ?? listed;
  unfinishedGames.discard(match.id);
  if (match.id === table.match.id) table.startGame();
  return () => {
    if (hasFinishedGame(store, match.id)) return t("finished-in-other-tab");
    // Another tab may have played on in the game since.
    if (!unfinishedGames.latest(match)) unfinishedGames.add(match);
  };
}

/** Brings back a deleted game. With no room for it, it is kept until the page closes. */
export async function restoreGame(store: Store, finished: FinishedGame): Promise<string | void> {
  if ((await new GameLibrary(store).merge([finished])) !== "no-room") return;
  saveFinishedGame(store, finished);
  return t("game-is-back-unsaved");
}

/** Renames the person in one place, and returns whether they were there. */
type Place = (renaming: Renaming) => boolean;

/**
 * Renames a person wherever they appear. If the new name is taken, the two people become one.
 * The returned change renames them back in the same places, and so parts those two again.
 */
export async function renameEverywhere(
  context: Context,
  games: readonly FinishedGame[],
  { from, to }: Renaming,
): Promise<Change> {
  const places = listPlaces(context, games);
  const wasThere = await mapInSlices(places, (rename) => rename({ from, to }));
  const changed = places.filter((_, index) => wasThere[index]);
  return async () => void (await mapInSlices(changed, (rename) => rename({ from: to, to: from })));
}

function listPlaces({ table, data }: Context, games: readonly FinishedGame[]): Place[] {
  const { store, unfinishedGames, settings } = data;
  const unfinishedIds = unfinishedGames.list().map(({ id }) => id);
  return [
    ...games.map(
      ({ id }) =>
        (renaming: Renaming) =>
          renameInFinishedGame(store, id, renaming),
    ),
    ...unfinishedIds.map((id) => (renaming: Renaming) => unfinishedGames.rename(id, renaming)),
    (renaming) => new Evening(data).renameCarried(renaming),
    (renaming) => table.renamePerson(renaming),
    (renaming) => renameInSettings(settings, renaming),
  ];
}

/** Renames a person in the settings, which hold the next game's seats. */
function renameInSettings(settings: SettingsStore, { from, to }: Renaming): boolean {
  const before = settings.current();
  const rename = (name: string): string => (isSameName(name, from) ? to : name);
  const renameAt = (seats: readonly TableSeat[]): readonly TableSeat[] =>
    seats.some(({ name }) => isSameName(name, to))
      ? seats
      : seats.map((seat) => ({ ...seat, name: rename(seat.name) }));
  settings.update({
    ownName: rename(before.ownName),
    practiseAs:
      typeof before.practiseAs === "string" ? rename(before.practiseAs) : before.practiseAs,
    seats: renameAt(before.seats),
    displacedSeats: before.displacedSeats && renameAt(before.displacedSeats),
  });
  return JSON.stringify(settings.current()) !== JSON.stringify(before);
}
