// Who sits down to the next game. It is remembered in the settings.

import type { Player } from "./players";
import { changeSeat, type PlayerKind } from "./seats";
import type { SettingsStore } from "./storage/settings";

export class Lineup {
  constructor(private readonly settingsStore: SettingsStore) {}

  players(): Player[] {
    const { names, opponent } = this.settingsStore.current();
    const kinds: PlayerKind[] = ["human", opponent];
    return names.map((name, player) => seated(name, kinds[player]));
  }

  rememberNames(players: readonly Player[]): void {
    this.settingsStore.update({ names: players.map(({ name }) => name) });
  }

  rememberOpponent(opponent: PlayerKind): void {
    this.settingsStore.update({ opponent });
  }
}

export function seated(name: string, kind: PlayerKind): Player {
  return { name, seatChanges: changeSeat([], kind, 0) };
}
