import { kindAt, type PlayerKind } from "../seats";
import { byId, setAttributes } from "./dom";
import type { View } from "./scene";

export function createKindSelect(player: number, setKind: (kind: PlayerKind) => void): View {
  const select = byId<HTMLSelectElement>(`kind--${player}`);
  // Leaving the list lets the game go on. Someone using the arrow keys isn't done until Enter or Tab.
  let isPointing = false;
  select.addEventListener("pointerdown", () => (isPointing = true));
  select.addEventListener("blur", () => (isPointing = false));
  select.addEventListener("keydown", (event) => {
    const { key } = event;
    if (key.startsWith("Arrow")) isPointing = false;
    if (key === "Enter") event.preventDefault();
    if (key === "Enter" || (isPointing && /^\p{L}$/u.test(key))) select.blur();
  });
  select.addEventListener("change", () => {
    setKind(select.value as PlayerKind);
    if (isPointing) select.blur();
  });

  return ({ players, mode }) => {
    const kind = kindAt(players[player].seatChanges);
    // Setting it again would disturb a list that is open.
    if (select.value !== kind) select.value = kind;
    setAttributes(select, { disabled: !mode.allowsTableChanges });
  };
}
