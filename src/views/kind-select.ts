import { kindAt, type PlayerKind } from "../seats";
import { byId, setAttributes } from "./dom";
import type { View } from "./scene";

export function createKindSelect(player: number, setKind: (kind: PlayerKind) => void): View {
  const select = byId<HTMLSelectElement>(`kind--${player}`);
  // Leaving gives the letter keys back to the game. Someone using the arrow keys isn't done yet.
  let isPointing = false;
  select.addEventListener("pointerdown", () => (isPointing = true));
  select.addEventListener("blur", () => (isPointing = false));
  select.addEventListener("keydown", ({ key }) => {
    if (key.startsWith("Arrow")) isPointing = false;
    if (isPointing && /^\p{L}$/u.test(key)) select.blur();
  });
  select.addEventListener("change", () => {
    setKind(select.value as PlayerKind);
    if (isPointing) select.blur();
  });

  return ({ players, isFixed }) => {
    const kind = kindAt(players[player].seatChanges);
    // Setting it again would disturb a list that is open.
    if (select.value !== kind) select.value = kind;
    setAttributes(select, { disabled: isFixed });
  };
}
