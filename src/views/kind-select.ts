import { kindAt, type PlayerKind } from "../seats";
import { byId, setAttributes } from "./dom";
import { listenToSelect } from "./fields";
import type { View } from "./scene";

export function createKindSelect(player: number, setKind: (kind: PlayerKind) => void): View {
  const select = byId<HTMLSelectElement>(`kind--${player}`);
  listenToSelect(select, (kind) => setKind(kind as PlayerKind));

  return ({ players, mode }) => {
    const kind = kindAt(players[player].seatChanges);
    // Setting it again would disturb a list that is open.
    if (select.value !== kind) select.value = kind;
    setAttributes(select, { disabled: !mode.allowsTableChanges });
  };
}
