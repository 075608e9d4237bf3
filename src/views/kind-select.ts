import { kindAt, type PlayerKind } from "../seats";
import { byId } from "./dom";
import type { View } from "./scene";

export function createKindSelect(player: number, setKind: (kind: PlayerKind) => void): View {
  const select = byId<HTMLSelectElement>(`kind--${player}`);
  let isPointing = false;
  select.addEventListener("pointerdown", () => (isPointing = true));
  select.addEventListener("keydown", () => (isPointing = false));
  select.addEventListener("change", () => {
    setKind(select.value as PlayerKind);
    // Leaving gives the letter keys back to the game. Someone using the arrow keys isn't done yet.
    if (isPointing) select.blur();
  });

  return ({ players }) => {
    const kind = kindAt(players[player].seatChanges);
    // Setting it again would disturb a list that is open.
    if (select.value !== kind) select.value = kind;
  };
}
