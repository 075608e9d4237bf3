import { kindAt, type Kind } from "../seats";
import { byId } from "./dom";
import type { View } from "./scene";

export function createSeatSelect(player: number, seat: (player: number, kind: Kind) => void): View {
  const select = byId<HTMLSelectElement>(`kind--${player}`);
  select.addEventListener("change", () => seat(player, select.value as Kind));

  return ({ players }) => {
    const kind = kindAt(players[player].seats);
    // Setting it again would disturb a list that is open.
    if (select.value !== kind) select.value = kind;
  };
}
